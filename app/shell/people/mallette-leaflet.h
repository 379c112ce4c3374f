/* A small dialog about one game: something to read, above a few buttons. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @buttons ends with NULL. The last is the suggested one. Each closes the dialog, before the
 * handlers that are connected later run. */
void mallette_leaflet_present (gpointer parent,
                               const char *title,
                               GtkWidget *body,
                               GtkWidget **buttons,
                               int height);

G_END_DECLS
