/* What screen readers say, beside the names of things. */

#pragma once

#include <gtk/gtk.h>

#include "kit/stage/mallette-stage.h"

G_BEGIN_DECLS

/* Has @text read aloud in the window of @widget, wherever the focus is. */
void mallette_announce (GtkWidget *widget, const char *text);

/* The @prompt, the standings, and whatever the targets say is on the table. */
char *mallette_describe_position (MalletteStage *stage, const char *prompt);

G_END_DECLS
