/* A popover under the library's tools, which scrolls if the window has no room for all of it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mallette_drawer_fill (GtkPopover *drawer, GtkWidget *content);
/* Before it opens: makes it up to @width wide, and as tall as it needs, within @page. */
void mallette_drawer_fit (GtkPopover *drawer, GtkWidget *page, int width);

G_END_DECLS
