/* Pages of rows that are filled from code. Every text here is plain text, never markup, and a
 * row's is cut short past MALLETTE_MAX_MESSAGE_LENGTH. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

GtkWidget *mallette_rows_new (void);
/* @title and @description may be NULL. */
AdwPreferencesGroup *
mallette_rows_add_group (GtkWidget *page, const char *title, const char *description);

/* Adds a row of @type, which has a title and a subtitle, and makes the group visible. */
gpointer mallette_group_add_row (AdwPreferencesGroup *group,
                                 GType type,
                                 const char *title,
                                 const char *subtitle);
gpointer mallette_row_new (GType type, const char *title, const char *subtitle);

/* A label that wraps. @style is a style class, or NULL. */
GtkWidget *mallette_text_new (const char *text, const char *style, double xalign);
/* One line, cut short past about @n_chars. */
GtkWidget *mallette_name_new (const char *text, const char *style, int n_chars);

GtkWidget *mallette_box_new (GtkOrientation orientation, int spacing, const char *style);

/* GtkWidgetClass.focus() for an AdwBin that has its own grab_focus(). Without it, Tab comes into
 * the bin at that widget, and never reaches those before it. */
gboolean mallette_bin_focus (GtkWidget *bin, GtkDirectionType direction);

/* Connects a control to a callback of @owner that finds @index again with mallette_get_index(). */
void mallette_connect_indexed (gpointer owner,
                               gpointer control,
                               int index,
                               const char *signal,
                               GCallback callback);
int mallette_get_index (gpointer control);

G_END_DECLS
