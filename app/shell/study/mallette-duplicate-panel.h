/* A finished deal beside what the computer makes of the same cards. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-place.h"

G_BEGIN_DECLS

/* Of the deal that @place is looking back at, or else the last that it may review; NULL if none is
 * over. */
GtkWidget *mallette_duplicate_panel_new (MalletteMatch *match, MallettePlace *place);

G_END_DECLS
