#include <math.h>

#include "trainer.h"

#define BATCH 128
#define FORGETTING 0.002f /* of the mean square of a weight's slope, at each batch */
#define FIRST_SQUARE 0.1f
#define LEAST_SQUARE 1e-8f

void
pupil_init (Pupil *self)
{
  memset (self, 0, sizeof *self);
  for (gsize i = 0; i < TABLES_N_WEIGHTS; i++)
    ((float *) &self->squares)[i] = FIRST_SQUARE;
}

TABLES_VECTORISED static void
climb (float *restrict weights,
       float *restrict slopes,
       float *restrict squares,
       float rate,
       float decay)
{
  for (gsize i = 0; i < TABLES_N_WEIGHTS; i++) {
    squares[i] += FORGETTING * (slopes[i] * slopes[i] + LEAST_SQUARE - squares[i]);
    weights[i] += rate * (slopes[i] / sqrtf (squares[i]) - decay * weights[i]);
    slopes[i] = 0;
  }
}

void
pupil_learn (Pupil *self,
             TablesNet *net,
             const Tables *state,
             const TablesOdds *target,
             float rate,
             float decay)
{
  mallette_tables_add_slope (net, state, target, &self->slope);
  if (++self->n_in_batch == BATCH) {
    climb ((float *) net, (float *) &self->slope, (float *) &self->squares, rate, decay);
    self->n_in_batch = 0;
  }
}
