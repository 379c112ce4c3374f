/* The parts of train-critic. All that lasts from one round to the next is free of pointers, so that
 * it can be saved as it is. */

#pragma once

#include "matrix.h"
#include "trainer.h"

#define N_LAYERS 4
#define MOST_CELLS (MATRIX_LONGEST * MATRIX_LONGEST)

/* lessons.c */

/* A position and what it was found to be worth, both with the mover first. */
typedef struct
{
  guint8 men[2][TABLES_BAR + 1];
  TablesOdds target;
  float surprise; /* how far that was from the first glance, in equity */
} Lesson;

/* Puts the men of @lesson in @state, which has its laws already. */
void lesson_set_out (const Lesson *lesson, Tables *state);
/* Fills @lessons from games that begin at @start, or at a surprising one of the @earlier lessons.
 */
void play_lessons (TablesSearch *search,
                   const Tables *start,
                   const Lesson *earlier,
                   float lambda,
                   MalletteRandom *random,
                   Lesson *lessons,
                   int n_lessons);

/* soap.c: the optimiser of one layer. */

typedef struct
{
  /* For the rows, then for the columns: how their slopes vary together, and the main axes of that,
   * as rows and as columns. */
  struct
  {
    float spread[MOST_CELLS], axes[MOST_CELLS], transposed[MOST_CELLS];
  } sides[2];
  float means[MOST_CELLS], squares[MOST_CELLS]; /* of the slope, along those axes */
} Soap;

/* Moves @weights up @slope, which is spoilt. @self starts as zeros, and @step counts from 0. */
void soap_climb (Soap *self, Matrix weights, Matrix slope, int step, float rate, float decay);

/* fit.c */

typedef struct
{
  Soap layers[N_LAYERS];
  TablesCritic critic;
  Pupil pupil; /* for its sieve */
  int n_steps;
} Fit;

/* Gives random weights to all but the sieve. */
void fit_scatter (Fit *self, MalletteRandom *random);
/* Learns from one batch, drawn from @lessons, and returns its mean square error in equity. */
double fit_step (Fit *self,
                 const Tables *start,
                 const Lesson *lessons,
                 int n_lessons,
                 float rate,
                 float decay,
                 MalletteRandom *random);
