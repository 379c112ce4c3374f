/* The arithmetic that the small nets share with the critic. */

#pragma once

#include "net.h"

#define LANES 8
#define BLOCK 8 /* vectors summed at once, which is what the registers hold */

typedef float Vector __attribute__ ((vector_size (LANES * sizeof (float)), aligned (4), may_alias));

static inline void
add_input (TablesInputs *inputs, int row, float amount)
{
  inputs->rows[inputs->count] = row;
  inputs->amounts[inputs->count++] = amount;
}

/* A place has a unit for each of its first four men, from @row on, and one for all the others. */
static inline void
add_place (TablesInputs *inputs, int row, int old, int men)
{
  const int last = TABLES_UNITS_PER_PLACE - 1;
  int low = MIN (old, men), high = MAX (old, men);
  float sign = men > old ? 1 : -1;

  for (int unit = low; unit < MIN (high, last); unit++)
    add_input (inputs, row + unit, sign);
  if (high > last)
    add_input (inputs, row + last, sign * (high - MAX (low, last)) / 4);
}

/* Adds to @start the rows of @layer that @inputs name, each times its amount. */
static inline void
sum_rows (const void *layer,
          gsize width,
          const TablesInputs *inputs,
          const float *start,
          float *sums)
{
  for (gsize first = 0; first < width; first += (gsize) BLOCK * LANES) {
    Vector block[BLOCK];

#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      block[k] = ((const Vector *) (start + first))[k];

    for (gsize i = 0; i < inputs->count; i++) {
      const Vector *row = (const Vector *) ((const float *) layer + inputs->rows[i] * width +
                                            first);

#pragma GCC unroll 8
      for (int k = 0; k < BLOCK; k++)
        block[k] += inputs->amounts[i] * row[k];
    }

#pragma GCC unroll 8
    for (int k = 0; k < BLOCK; k++)
      ((Vector *) (sums + first))[k] = block[k];
  }
}

/* The logistic function. (1 - x / 256) ^ 256 stands for exp (-x), which C libraries round
 * differently. */
static inline void
squash (const Vector *sums, float *chances)
{
  Vector sum = *sums;

  for (int i = 0; i < LANES; i++)
    sum[i] = CLAMP (sum[i], -16, 16);
  sum = 1 - sum / 256;
  for (int i = 0; i < 8; i++)
    sum *= sum;
  *(Vector *) chances = 1 / (1 + sum);
}

/* Makes odds that hold together from a net's @outputs, which give the chances of @mover first. */
static inline void
read_outputs (float *outputs, int mover, TablesOdds *odds)
{
  outputs[TABLES_N_DEGREES] = 1 - outputs[0];

  for (int side = 0; side < 2; side++) {
    float ceiling = 1;

    for (int i = 0; i < TABLES_N_DEGREES; i++)
      ceiling = odds->wins[side ^ mover][i] = MIN (outputs[side * TABLES_N_DEGREES + i], ceiling);
  }
}
