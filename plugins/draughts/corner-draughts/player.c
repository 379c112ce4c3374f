/* What the generic search needs to know about corner draughts. */

#include "corner.h"

#define N_LANES 7
#define STEP 40
#define SIDE_STEP 30

/* A man keeps to its lane as it goes forward. This counts the sideways steps that are still needed
 * to have as many men in each lane as the goal has squares. */
static int
count_side_steps (const DraughtsTable *table, int seat)
{
  int missing[N_LANES] = { 0, 1, 2, 3, 2, 1, 0 };
  int steps = 0, carried = 0;

  MALLETTE_FOR_EACH_BIT (square, table->position.pieces[seat])
    missing[(draughts_file (&table->board, square) - draughts_rank (square)) / 2 + N_LANES / 2]--;

  for (int lane = 0; lane < N_LANES; lane++) {
    carried += missing[lane];
    steps += ABS (carried);
  }

  return steps;
}

int
corner_evaluate (gconstpointer state, int seat)
{
  return STEP * (corner_sum_rows (state, seat) - corner_sum_rows (state, !seat)) -
         SIDE_STEP * (count_side_steps (state, seat) - count_side_steps (state, !seat));
}
