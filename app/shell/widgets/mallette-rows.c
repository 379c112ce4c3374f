#include "mallette-rows.h"

#include <glib/gi18n-lib.h>

#include "mallette-excerpt.h"

GtkWidget *
mallette_rows_new (void)
{
  return g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
}

AdwPreferencesGroup *
mallette_rows_add_group (GtkWidget *page, const char *title, const char *description)
{
  g_autofree char *title_markup = g_markup_escape_text (title ? title : "", -1);
  g_autofree char *description_markup = g_markup_escape_text (description ? description : "", -1);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title_markup,
                                             "description", description_markup, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);

  return group;
}

gpointer
mallette_row_new (GType type, const char *title, const char *subtitle)
{
  g_autofree char *short_title = mallette_excerpt (title, MALLETTE_MAX_MESSAGE_LENGTH);
  g_autofree char *short_subtitle = mallette_excerpt (subtitle ? subtitle : "",
                                                      MALLETTE_MAX_MESSAGE_LENGTH);
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  g_object_set (row, "title", short_title, "subtitle", short_subtitle, NULL);

  return row;
}

gpointer
mallette_group_add_row (AdwPreferencesGroup *group,
                        GType type,
                        const char *title,
                        const char *subtitle)
{
  GtkWidget *row = mallette_row_new (type, title, subtitle);

  adw_preferences_group_add (group, row);
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);

  return row;
}

GtkWidget *
mallette_text_new (const char *text, const char *style, double xalign)
{
  g_autofree char *excerpt = mallette_excerpt (text, MALLETTE_MAX_MESSAGE_LENGTH);

  return g_object_new (GTK_TYPE_LABEL, "label", excerpt, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", xalign, "justify",
                       xalign > 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

GtkWidget *
mallette_name_new (const char *text, const char *style, int n_chars)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                       "single-line-mode", TRUE, "max-width-chars", n_chars, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

GtkWidget *
mallette_box_new (GtkOrientation orientation, int spacing, const char *style)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_widget_add_css_class (box, style);

  return box;
}

gboolean
mallette_bin_focus (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
mallette_connect_indexed (gpointer owner,
                          gpointer control,
                          int index,
                          const char *signal,
                          GCallback callback)
{
  g_object_set_data (control, "index", GINT_TO_POINTER (index));
  g_signal_connect_object (control, signal, callback, owner, G_CONNECT_DEFAULT);
}

int
mallette_get_index (gpointer control)
{
  return GPOINTER_TO_INT (g_object_get_data (control, "index"));
}
