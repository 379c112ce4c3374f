/* What the parts of train-chess share. */

#pragma once

#include <math.h>

#include "chess/common/player/engine.h"
#include "tutor.h"

#define SEED 1
#define MAX_LANES 2
#define VALUE_SCALE 170.0 /* the lead that multiplies the odds of winning by e */

/* A line of CHESS_TERMS. */
typedef struct
{
  const char *name;
  int length, doubt, opening, ending, opening_step, ending_step;
} Run;

typedef struct
{
  int n_games, nodes;
  double memory;    /* the share of a position's target that comes from the next one's */
  int tutor_epochs; /* 0 if only the terms are fitted after these games */
} Round;

typedef struct
{
  const char *name, *array, *length;
  const Run *runs;
  ChessLaws laws;
  Round rounds[6];
  int n_lanes; /* the threads that share a round, each with its own generator */
  int opening_plies, opening_noise;
} Course;

/* A quiet position of a game, packed, and the chance that the side to move turned out to have. */
typedef struct
{
  guint64 occupied;
  guint8 pieces[16]; /* half a byte each */
  guint8 side, rights;
  float target;
} Position;

/* The count of one term in a position. */
typedef struct
{
  guint16 term;
  gint16 count;
} Feature;

static inline gboolean
course_is_giveaway (const Course *course)
{
  return (course->laws.moves & CHESS_LAW_NO_CHECK) != 0;
}

static inline double
to_chance (double value)
{
  return 1 / (1 + exp (-value / VALUE_SCALE));
}

/* games.c */

void position_unpack (const Position *self, const Course *course, ChessBoard *board);
/* Adds the positions of round number @round to @positions, and advances the lanes' @randoms. */
void play_round (const Course *course,
                 int round,
                 const ChessPlan *plan,
                 MalletteRandom *randoms,
                 GArray *positions);

/* fit-terms.c */

void guess_terms (const Course *course, ChessWeight *weights);
/* Improves @weights, and returns their mean squared error. */
double fit_terms (const Course *course, const GArray *positions, ChessWeight *weights);
char *write_terms (const Course *course, const ChessWeight *weights);

/* fit-tutor.c */

/* Makes @tutor afresh to amend @weights, and prints the errors on games that it was not shown. */
void fit_tutor (const Course *course,
                const GArray *positions,
                const ChessWeight *weights,
                int n_epochs,
                Tutor *tutor);
