#include "props.h"

#define RIM 20
#define N_STAVES 12
#define N_RAYS 20
#define BRASS 0xd9ae4e

/* The rim is turned from staves of two woods, with a brass nail in each. */
static void
draw_rim (cairo_t *cr, MalletteRect rect)
{
  MallettePoint centre = mallette_rect_centre (rect);
  double radius = rect.width / 2, stave = 2 * G_PI / N_STAVES;

  mallette_draw_plank (cr, rect, radius, MALLETTE_CHERRY);
  for (int i = 0; i < N_STAVES; i += 2) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, radius, i * stave, (i + 1) * stave);
    cairo_close_path (cr);
  }
  mallette_set_colour (cr, MALLETTE_MAPLE, 0.2);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_INK, 0.45, 0.8);

  mallette_circle (cr, centre, radius - 2.5);
  mallette_stroke (cr, 0, 0.22, 5);
  cairo_arc (cr, centre.x, centre.y, radius - 0.4 * RIM, 0.95 * G_PI, 1.6 * G_PI);
  mallette_stroke (cr, 0xffffff, 0.16, 6);

  for (int i = 0; i < N_STAVES; i++) {
    MallettePoint nail = { centre.x + (radius - RIM / 2.0) * cos ((i + 0.5) * stave),
                           centre.y + (radius - RIM / 2.0) * sin ((i + 0.5) * stave) };

    mallette_circle (cr, nail, 3.2);
    mallette_set_sphere (cr, nail, 3.2, BRASS);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, MALLETTE_INK, 0.5, 0.6);
  }
}

void
yam_draw_track (cairo_t *cr, MalletteRect rect)
{
  MalletteRect bed = mallette_rect_inset (rect, RIM);
  MallettePoint centre = mallette_rect_centre (rect);
  double radius = bed.width / 2;

  draw_rim (cr, rect);
  mallette_draw_felt (cr, bed, radius, MALLETTE_GREEN_FELT);
  mallette_circle (cr, centre, radius - 12);
  mallette_stroke (cr, MALLETTE_GOLD, 0.55, 1.8);
  mallette_circle (cr, centre, radius - 16);
  mallette_stroke (cr, MALLETTE_GOLD, 0.35, 0.8);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y + 0.2 * radius);
  for (int i = 0; i < 5; i++) {
    mallette_draw_art (cr, "yam/arm", MALLETTE_POINT (0, 0), 1.15 * radius, 0);
    cairo_rotate (cr, 2 * G_PI / 5);
  }
  cairo_restore (cr);

  mallette_draw_recess (cr, bed, radius, 11);
  mallette_circle (cr, centre, radius + 1);
  mallette_stroke (cr, BRASS, 0.8, 1.6);
}

void
yam_draw_glory (cairo_t *cr, MalletteRect rect, double growth)
{
  MallettePoint centre = mallette_rect_centre (rect);
  double ray = G_PI / N_RAYS;

  for (int i = 0; i < N_RAYS; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, (rect.width / 2 - RIM) * growth, 2 * i * ray,
               (2 * i + 1) * ray);
    cairo_close_path (cr);
  }
  mallette_fill (cr, MALLETTE_GOLD, 0.38);
}

void
yam_draw_pencil (cairo_t *cr, MallettePoint tip, double length, double angle)
{
  mallette_draw_art_turned (cr, "yam/pencil", tip, length, angle, 0);
}
