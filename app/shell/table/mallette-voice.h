/* What screen readers say without being asked. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @text read aloud in the window of @widget, wherever the focus is. */
void mallette_announce (GtkWidget *widget, const char *text);

G_END_DECLS
