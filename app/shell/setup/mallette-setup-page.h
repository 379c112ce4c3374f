/* A game's own page: its matches in progress, and the seats and options of a new one. */

#pragma once

#include <adwaita.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SETUP_PAGE (mallette_setup_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSetupPage, mallette_setup_page, MALLETTE, SETUP_PAGE, AdwBin)

GtkWidget *mallette_setup_page_new (const MalletteGame *game);
const MalletteGame *mallette_setup_page_get_game (MalletteSetupPage *self);

G_END_DECLS
