/* The library's filters, in a popover. It emits "changed". */

#pragma once

#include <adwaita.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_FILTERS (mallette_filters_get_type ())

G_DECLARE_FINAL_TYPE (MalletteFilters, mallette_filters, MALLETTE, FILTERS, GtkPopover)

gboolean mallette_filters_are_set (MalletteFilters *self);
gboolean mallette_filters_let_through (MalletteFilters *self, const MalletteGame *game);

G_END_DECLS
