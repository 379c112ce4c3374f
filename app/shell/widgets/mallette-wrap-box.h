/* Lays its children out in lines, like words. The children with "hexpand" set ask for their least
 * width and share what is left of their line, so two columns become one on a phone. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_WRAP_BOX (mallette_wrap_box_get_type ())

G_DECLARE_FINAL_TYPE (MalletteWrapBox, mallette_wrap_box, MALLETTE, WRAP_BOX, GtkWidget)

/* Lines that are not full stand at @xalign, from 0 to 1. Both are properties too. */
GtkWidget *mallette_wrap_box_new (int spacing, double xalign);
void mallette_wrap_box_append (MalletteWrapBox *self, GtkWidget *child);
void mallette_wrap_box_remove_all (MalletteWrapBox *self);

G_END_DECLS
