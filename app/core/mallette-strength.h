/* One scale of strength for every game, from 1 to 100. The four levels stand at 25, 50, 75 and 100,
 * and random moves at 0. In between, each move is left to the level above or to the one below, by
 * lot, so a game needs no code of its own for it. */

#pragma once

#include "mallette-match.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_STRENGTH_PER_LEVEL 25
#define MALLETTE_MAX_STRENGTH 100
/* For somebody of whom nothing is known. */
#define MALLETTE_FIRST_STRENGTH 40

/* That of a computer at @level. @given counts only at the adaptive level, and may be 0. */
int mallette_level_get_strength (MalletteLevel level, int given);

/* The highest level that @strength reaches. */
MalletteLevel mallette_strength_get_level (int strength);
/* The level that chooses the next move. It leaves @random alone at the strength of a level. */
MalletteLevel mallette_strength_draw_level (int strength, MalletteRandom *random);

/* Its rating, to the nearest 50, in a @game that has measured some. It may be below 0. */
int mallette_strength_get_elo (int strength, const MalletteGame *game);

MALLETTE_END_EXPORTS
