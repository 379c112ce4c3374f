/* A player that plays as a child starts: it wins in one move if it can, else takes the most (the
 * least, in a giveaway game), else moves at random. It sees no secret, and bids nothing wild. */

#pragma once

#include "core/mallette-game.h"

MalletteMove
child_choose (const MalletteGame *game, int n_seats, gconstpointer state, MalletteRandom *random);
