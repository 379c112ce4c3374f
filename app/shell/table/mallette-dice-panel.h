/* Each seat's throws, against what chance predicts. */

#pragma once

#include <adwaita.h>

#include "core/mallette-match.h"

G_BEGIN_DECLS

/* Counts what @viewer has seen of the steps played. */
GtkWidget *mallette_dice_panel_new (MalletteMatch *match, int viewer);

G_END_DECLS
