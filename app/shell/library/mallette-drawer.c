#include "mallette-drawer.h"

/* What its frame takes of the page and, in height, the bars above it. */
#define SPARE_WIDTH 36
#define SPARE_HEIGHT 130

void
mallette_drawer_fill (GtkPopover *drawer, GtkWidget *content)
{
  GtkWidget *port = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content,
                                  NULL);

  gtk_widget_add_css_class (GTK_WIDGET (drawer), "drawer");
  gtk_popover_set_child (drawer, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "child", port, NULL));
}

void
mallette_drawer_fit (GtkPopover *drawer, GtkWidget *page, int width)
{
  GtkWidget *scroller = gtk_popover_get_child (drawer);
  GtkWidget *port = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  int least, height;

  gtk_widget_measure (port, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (least, MIN (width, gtk_widget_get_width (page) - SPARE_WIDTH));
  gtk_widget_measure (port, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (scroller, width,
                               CLAMP (gtk_widget_get_height (page) - SPARE_HEIGHT, 0, height));
}
