/* A seat's colour and mark. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

GtkWidget *mallette_badge_new (MalletteColour colour);
void mallette_badge_set_colour (GtkWidget *badge, MalletteColour colour);

G_END_DECLS
