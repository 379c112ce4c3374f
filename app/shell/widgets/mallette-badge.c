#include "mallette-badge.h"

#include "kit/mallette-pieces.h"

#define SIZE 20

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, SIZE, SIZE);
  mallette_paint_badge (cr, GPOINTER_TO_UINT (colour));
}

GtkWidget *
mallette_badge_new (MalletteColour colour)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height",
                                   SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  mallette_badge_set_colour (badge, colour);

  return badge;
}

void
mallette_badge_set_colour (GtkWidget *badge, MalletteColour colour)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw, GUINT_TO_POINTER (colour), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (badge), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mallette_colour_get_name (colour), -1);
}
