#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

static inline void
mallette_set_css_class (GtkWidget *widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

G_END_DECLS
