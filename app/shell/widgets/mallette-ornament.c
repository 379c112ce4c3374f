#include "mallette-ornament.h"

#include "kit/mallette-art.h"

#define SWAG_WIDTH 180
#define SWAG_HEIGHT 40

static GtkWidget *
area_new (int width, int height, GtkDrawingAreaDrawFunc draw, char *name)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                  NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, name, g_free);

  return area;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer name)
{
  mallette_draw_art (cr, name, MALLETTE_POINT (width / 2.0, height / 2.0),
                     gtk_drawing_area_get_content_height (area), 0);
}

GtkWidget *
mallette_ornament_new (const char *name, int size)
{
  return area_new (size, size, draw_picture, g_strconcat ("shell/", name, NULL));
}

GtkWidget *
mallette_medal_new (MalletteLevel level, int size)
{
  g_autofree char *name = g_strconcat ("medal-", mallette_level_to_word (level), NULL);

  return mallette_ornament_new (name, size);
}

static void
draw_bunting (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  int n_swags = width / SWAG_WIDTH + 1;
  double span = (double) width / n_swags, size = 100 * span / SWAG_WIDTH;

  for (int i = 0; i < n_swags; i++)
    mallette_draw_art (cr, "shell/bunting",
                       MALLETTE_POINT ((i + 0.5) * span, SWAG_HEIGHT * size / 200), size, 0);
}

GtkWidget *
mallette_bunting_new (void)
{
  return area_new (0, SWAG_HEIGHT, draw_bunting, NULL);
}
