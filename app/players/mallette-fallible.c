#include "mallette-fallible.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int
compare_descending (const void *a, const void *b)
{
  double one = *(const double *) a, other = *(const double *) b;

  return (one < other) - (one > other);
}

/* How far apart the plausible moves are: from the best to the fourth at most. The rest are left
 * out, or one absurd move on the list would make the player careless with the good ones. */
static double
measure_spread (const double *values, int n_moves)
{
  double sorted[MALLETTE_MAX_MOVES];

  memcpy (sorted, values, n_moves * sizeof *values);
  qsort (sorted, n_moves, sizeof *sorted, compare_descending);

  return sorted[0] - sorted[MIN (n_moves / 2, 3)];
}

int
mallette_fallible_pick (MalletteThought *thought, const double *values)
{
  return mallette_fallible_pick_for_child (thought, values, 1.1);
}

int
mallette_fallible_pick_for_child (MalletteThought *thought, const double *values, double spreads)
{
  const double noise_by_level[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = spreads,
    [MALLETTE_LEVEL_CASUAL] = 0.5,
    [MALLETTE_LEVEL_STRONG] = 0.18,
  };

  return mallette_fallible_pick_with (
    thought, values, noise_by_level[thought->level] * measure_spread (values, thought->n_moves));
}

int
mallette_fallible_pick_with (MalletteThought *thought, const double *values, double noise)
{
  int first = mallette_random_below (&thought->random, thought->n_moves), picked = 0;
  double best = -INFINITY;

  for (int n = 0; n < thought->n_moves; n++) {
    int i = (first + n) % thought->n_moves;
    double value = values[i] + noise * mallette_random_bell (&thought->random);

    if (value > best) {
      best = value;
      picked = i;
    }
  }

  return picked;
}
