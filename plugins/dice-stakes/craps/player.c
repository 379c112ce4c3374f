#include "craps.h"

int
craps_count_ways (int total)
{
  return 6 - ABS (total - 7);
}

/* Once there is a point, only the two totals that end the bet matter. */
double
craps_chance (int call)
{
  double losing = craps_count_ways (call ? call : 7), chance = 0;

  for (int total = 2; total <= 12; total++) {
    int verdict = craps_read_total (call, 0, total), ways = craps_count_ways (total);

    chance += ways / 36.0 * (verdict ? verdict > 0 : ways / (ways + losing));
  }

  return chance;
}

static int
list_outcomes (int bet, int stake, MalletteStakesOutcome *outcomes)
{
  outcomes[0] = (MalletteStakesOutcome){ craps_chance (bet), stake };
  outcomes[1] = (MalletteStakesOutcome){ 1 - outcomes[0].chance, -stake };

  return 2;
}

MalletteUnit
craps_judge (MalletteThought *thought, double *values)
{
  return mallette_stakes_wager_judge (thought, list_outcomes, CRAPS_EXACT_SEATS, values);
}
