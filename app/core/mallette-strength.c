#include "mallette-strength.h"

#include <math.h>

/* A few weak moves spoil many good ones, so they thin out sooner than the strength rises. With this
 * power, the ratings of chess go up about evenly. */
#define THINNING 1.5
#define ELO_PRECISION 50

int
mallette_level_get_strength (MalletteLevel level, int given)
{
  if (level == MALLETTE_LEVEL_ADAPTIVE)
    return given ? given : MALLETTE_FIRST_STRENGTH;

  return MAX ((int) level - MALLETTE_LEVEL_RANDOM, 0) * MALLETTE_STRENGTH_PER_LEVEL;
}

MalletteLevel
mallette_strength_get_level (int strength)
{
  return MALLETTE_LEVEL_RANDOM + strength / MALLETTE_STRENGTH_PER_LEVEL;
}

MalletteLevel
mallette_strength_draw_level (int strength, MalletteRandom *random)
{
  double short_by = 1 -
                    strength % MALLETTE_STRENGTH_PER_LEVEL / (double) MALLETTE_STRENGTH_PER_LEVEL;

  return mallette_strength_get_level (strength) +
         (short_by < 1 && mallette_random_unit (random) >= pow (short_by, THINNING));
}

int
mallette_strength_get_elo (int strength, const MalletteGame *game)
{
  const MalletteElo *low = game->elo;
  int elo;

  while (low[1].strength < strength)
    low++;
  elo = low->elo +
        (low[1].elo - low->elo) * (strength - low->strength) / (low[1].strength - low->strength);

  return (int) lround ((double) elo / ELO_PRECISION) * ELO_PRECISION;
}
