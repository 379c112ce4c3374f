/* The values that a player gives to a list of moves. */

#pragma once

#include <glib.h>

static inline int
mallette_values_find_best (const double *values, int n_moves)
{
  int best = 0;

  for (int i = 1; i < n_moves; i++)
    best = values[i] > values[best] ? i : best;

  return best;
}

/* For a review that counts in another unit than the player chooses by: puts every other move just
 * under the one at @best, so that the review never blames what a hint advises. */
static inline void
mallette_values_cap (double *values, int n_moves, int best)
{
  for (int i = 0; i < n_moves; i++)
    values[i] = i == best ? values[i] : MIN (values[i], values[best] - 1e-9);
}
