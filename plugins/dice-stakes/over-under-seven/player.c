#include "over-under-seven.h"

/* One throw in six is a seven; the others are won and lost alike. */
static int
list_outcomes (int bet, int stake, MalletteStakesOutcome *outcomes)
{
  double undecided = 1;
  int n = 0;

  for (; undecided > 0; stake = MIN (2 * stake, OVER_UNDER_CEILING)) {
    double decided = stake == OVER_UNDER_CEILING ? undecided : undecided * 5 / 6;

    outcomes[n++] = (MalletteStakesOutcome){ decided / 2, stake };
    outcomes[n++] = (MalletteStakesOutcome){ decided / 2, -stake };
    undecided -= decided;
  }

  return n;
}

MalletteUnit
over_under_judge (MalletteThought *thought, double *values)
{
  return mallette_stakes_wager_judge (thought, list_outcomes, OVER_UNDER_EXACT_SEATS, values);
}
