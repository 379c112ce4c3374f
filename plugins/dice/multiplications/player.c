/* The exact score to expect, worked out for every set of empty rows. */

#include "multiplications.h"

#define N_SETS (1 << MULTIPLICATIONS_N_ROWS)
#define N_THROWS (6 * 6 * 6)

static void
fill_expectations (double expected[N_SETS])
{
  expected[0] = 0;
  for (int empty = 1; empty < N_SETS; empty++) {
    expected[empty] = 0;
    for (int throw = 0; throw < N_THROWS; throw ++) {
      int total = 3 + throw % 6 + throw / 6 % 6 + throw / 36;
      double best = 0;

      MALLETTE_FOR_EACH_BIT (i, empty)
        best = MAX (best, (MULTIPLICATIONS_FIRST_ROW + i) * total + expected[empty & ~(1 << i)]);
      expected[empty] += best / N_THROWS;
    }
  }
}

MalletteUnit
multiplications_judge (MalletteThought *thought, double *values)
{
  const MalletteDice *dice = thought->state;
  double expected[N_SETS];
  int empty = 0;

  fill_expectations (expected);
  for (int i = 0; i < thought->n_moves; i++)
    empty |= 1 << (thought->moves[i] - MULTIPLICATIONS_FIRST_ROW);

  for (int i = 0; i < thought->n_moves; i++) {
    int row = thought->moves[i];

    values[i] = dice->scores[dice->seat] + row * mallette_dice_total (dice) +
                expected[empty & ~(1 << (row - MULTIPLICATIONS_FIRST_ROW))];
  }

  return MALLETTE_UNIT_POINTS;
}
