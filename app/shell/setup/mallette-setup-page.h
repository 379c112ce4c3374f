/* A game's own page: its matches in progress, and the seats and options of a new one. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SETUP_PAGE (mallette_setup_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSetupPage, mallette_setup_page, MALLETTE, SETUP_PAGE, MallettePage)

MallettePage *mallette_setup_page_new (MalletteStore *store, const MalletteGame *game);

G_END_DECLS
