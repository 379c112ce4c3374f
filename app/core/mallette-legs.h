/* A game and its return game, with the sides swapped: how a lopsided game is made fair.
 *
 * Whoever does better over the two wins the pair. If each wins one, the quicker win counts. */

#pragma once

#include "mallette-match.h"

MALLETTE_BEGIN_EXPORTS

/* Whether @match is the first of a pair, and is over. */
gboolean mallette_legs_awaits_return (MalletteMatch *match);
/* Makes @second, in which the two players have changed seats, the return game of @first. */
void mallette_legs_join (MalletteMatch *first, MalletteMatch *second);
/* How the pair stands once @match is over, in a sentence; or NULL if it is in none. */
char *mallette_legs_describe (MalletteMatch *match);

MALLETTE_END_EXPORTS
