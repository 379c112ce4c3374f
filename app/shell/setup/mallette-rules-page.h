/* A game's rules page, for the options in force. */

#pragma once

#include <adwaita.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

GtkWidget *
mallette_rules_page_new (const MalletteGame *game, int rules_version, const MalletteSetup *setup);

/* Its first words on how to win. */
const char *mallette_rules_page_get_goal (const MalletteGame *game, const MalletteSetup *setup);

/* Shows the page in a dialog. */
void mallette_rules_page_present (GtkWidget *parent,
                                  const MalletteGame *game,
                                  const MalletteSetup *setup);

G_END_DECLS
