#include "mallette-leaflet.h"

#include "shell/mallette-dialogs.h"
#include "shell/widgets/mallette-rows.h"

#define WIDTH 460

void
mallette_leaflet_present (gpointer parent,
                          const char *title,
                          GtkWidget *body,
                          GtkWidget **buttons,
                          int height)
{
  GtkWidget *content = mallette_box_new (GTK_ORIENTATION_VERTICAL, 0, "parlour");
  GtkWidget *foot = mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 8, "foot");
  GtkWidget *suggested = NULL;

  for (; *buttons; buttons++) {
    suggested = *buttons;
    g_signal_connect (suggested, "clicked", G_CALLBACK (mallette_dialog_close), NULL);
    gtk_box_append (GTK_BOX (foot), suggested);
  }
  gtk_widget_add_css_class (suggested, "suggested-action");
  gtk_widget_add_css_class (suggested, "go");
  gtk_widget_set_halign (foot, GTK_ALIGN_CENTER);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "child", body, NULL));
  gtk_box_append (GTK_BOX (content), foot);
  mallette_dialog_show (parent, title, content, WIDTH, height);
  mallette_dialog_set_focus (suggested);
}
