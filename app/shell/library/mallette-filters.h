/* The library's filters, in a popover. It emits "changed". */

#pragma once

#include <gtk/gtk.h>

#include "mallette-wishes.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_FILTERS (mallette_filters_get_type ())

G_DECLARE_FINAL_TYPE (MalletteFilters, mallette_filters, MALLETTE, FILTERS, GtkPopover)

MalletteWishes mallette_filters_get_wishes (MalletteFilters *self);
void mallette_filters_clear (MalletteFilters *self);

G_END_DECLS
