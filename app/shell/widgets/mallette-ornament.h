/* The pictures of app/shell/art as widgets, which say nothing to a screen reader. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

GtkWidget *mallette_ornament_new (const char *name, int size);
GtkWidget *mallette_medal_new (MalletteLevel level, int size);
/* As wide as it is let be. */
GtkWidget *mallette_bunting_new (void);

G_END_DECLS
