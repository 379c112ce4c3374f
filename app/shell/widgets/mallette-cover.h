/* A game's picture, as it will be played. */

#pragma once

#include "mallette-illustration.h"

G_BEGIN_DECLS

/* It follows the rules and the options in force. */
GtkWidget *mallette_cover_new (const MalletteGame *game);
/* The diagram that the rules page keeps for the rules of @setup, if it has one; else the cover. */
GtkWidget *mallette_cover_new_for_difference (const MalletteGame *game, const MalletteSetup *setup);
/* Makes @picture the cover for @setup. */
void mallette_cover_show (MalletteIllustration *picture,
                          const MalletteGame *game,
                          const MalletteSetup *setup);

G_END_DECLS
