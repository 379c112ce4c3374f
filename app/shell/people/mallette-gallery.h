/* Everybody that the box knows, each a way to their page; and those who can be brought back. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @results is an array of MalletteTally. */
GtkWidget *mallette_gallery_new (GArray *results);

G_END_DECLS
