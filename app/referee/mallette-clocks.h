/* Which games are played against the clock, and how. The referee runs the clocks. */

#pragma once

#include "core/mallette-game.h"

G_BEGIN_DECLS

/* Whether two people could play @game against the clock. */
gboolean mallette_game_has_clocks (const MalletteGame *game);
/* Whether its increment is a delay instead: time for the dice at each turn, which is not kept. */
gboolean mallette_game_has_delay (const MalletteGame *game);

G_END_DECLS
