/* Skies, and what shines in them. */

#include "scenery.h"

#define AREA_OF_A_STAR 1500
#define STARLIGHT 0xffe9a8

void
mallette_scenery_draw_wash (cairo_t *cr, MalletteRect rect, guint32 top, guint32 bottom)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), top, mallette_rect_at (rect, 0, 1),
                         bottom);
  cairo_fill (cr);
}

void
mallette_scenery_draw_sky (cairo_t *cr, MalletteRect rect, const MalletteSceneryLand *land)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0, 0), land->sky,
                         mallette_rect_at (rect, 0, 0.85), land->haze);
  cairo_fill (cr);
}

void
mallette_scenery_draw_glow (cairo_t *cr,
                            MallettePoint at,
                            double radius,
                            guint32 colour,
                            double opacity)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);

  for (int i = 0; i <= 4; i++)
    mallette_add_stop (light, i / 4.0, colour, opacity * (1 - mallette_ease (i / 4.0)));
  cairo_set_source (cr, light);
  cairo_pattern_destroy (light);
  mallette_circle (cr, at, radius);
  cairo_fill (cr);
}

void
mallette_scenery_draw_sun (cairo_t *cr, MallettePoint at, double radius, guint32 colour)
{
  mallette_scenery_draw_glow (cr, at, 3.2 * radius, colour, 0.6);
  mallette_circle (cr, at, radius);
  mallette_fill (cr, mallette_shade (colour, 0.3), 1);
}

void
mallette_scenery_trace_rays (cairo_t *cr,
                             MallettePoint centre,
                             double radius,
                             int count,
                             double turn)
{
  double pitch = 2 * G_PI / count;

  for (int i = 0; i < count; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, (i + turn - 0.25) * pitch,
               (i + turn + 0.25) * pitch);
    cairo_close_path (cr);
  }
}

void
mallette_scenery_draw_star (cairo_t *cr,
                            MallettePoint at,
                            double size,
                            guint32 colour,
                            double opacity)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 10; i++) {
    double radius = size * (i % 2 ? 0.22 : 0.5);

    cairo_line_to (cr, at.x + radius * sin (i * G_PI / 5), at.y - radius * cos (i * G_PI / 5));
  }
  mallette_fill (cr, colour, opacity);
}

void
mallette_scenery_draw_stars (cairo_t *cr, MalletteRect rect, int count)
{
  /* Steps by the plastic number's powers spread points evenly, and the jitter hides their rows. */
  for (int i = 0; i < count; i++)
    mallette_scenery_draw_star (
      cr,
      mallette_rect_at (rect, fmod (0.3 + 0.7549 * i, 1) + 0.03 * mallette_jitter (i, 3),
                        fmod (0.2 + 0.5698 * i, 1)),
      6 + 4 * mallette_jitter (i, 1), STARLIGHT, 0.55 + 0.3 * mallette_jitter (i, 2));
}

void
mallette_scenery_draw_night (cairo_t *cr, MalletteRect rect)
{
  int count = rect.width * rect.height / AREA_OF_A_STAR;

  for (int i = 0; i < count; i++) {
    MallettePoint at = mallette_scenery_spread (rect, i, count, 5);
    double size = 1 + 0.5 * mallette_jitter (i, 3);

    if (i % 9 == 0) {
      mallette_draw_art (cr, "scenery/star", at, 8 * size, STARLIGHT);
    } else {
      mallette_circle (cr, at, size);
      mallette_fill (cr, 0xffffff, 0.5 * size);
    }
  }
}
