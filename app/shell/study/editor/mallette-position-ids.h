/* The choice among the ways in which a game writes its position for other programs. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

/* Shows them all, and copies the one that is chosen. */
void mallette_position_ids_show (MallettePage *page, MalletteMatch *match);

G_END_DECLS
