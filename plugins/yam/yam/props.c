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
  /* One arm of a star that has five, as there are five dice. */
  static const MalletteShape arm[] = {
    { "M0 0L-11 -15L0 -50Z", MALLETTE_GOLD, .opacity = 0.2 },
    { "M0 0L11 -15L0 -50Z", 0x0c2c1c, .opacity = 0.2 },
    { "O0 40 2.2", MALLETTE_GOLD, .opacity = 0.3 },
    { NULL },
  };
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
    mallette_draw_picture (cr, arm, MALLETTE_POINT (0, 0), 1.15 * radius, 0);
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
  static const MalletteShape pencil[] = {
    { "M0.6 0.6L4 -10V-99H-0.6V-10Z", MALLETTE_INK, .opacity = 0.3 },
    { "M0 0L2.4 -11H-2.4Z", 0xecd0a0, 0x8a6a3a, 0.2 },
    { "M0 0L0.8 -3.7H-0.8Z", MALLETTE_PENCIL },
    { "M-2.4 -11Q-1.6 -9.6 -0.8 -11V-88H-2.4Z", 0xf9d65c },
    { "M-0.8 -11Q0 -9.4 0.8 -11V-88H-0.8Z", 0xeeb42a },
    { "M0.8 -11Q1.6 -9.6 2.4 -11V-88H0.8Z", 0xbf8414 },
    { "R-2.3 -100 4.6 9 1.5", 0xe0827c },
    { "R-2.5 -94 5 6.5 0.3", 0xc9c6bb, 0x6d6a60, 0.2 },
    { "M-2.5 -92.4H2.5M-2.5 -89H2.5", 0, 0x6d6a60, 0.3 },
    { "M-1.4 -99V-88", 0, 0xffffff, 0.6, 0.55 },
    { NULL },
  };

  cairo_save (cr);
  cairo_translate (cr, tip.x, tip.y);
  cairo_rotate (cr, angle);
  mallette_draw_picture (cr, pencil, MALLETTE_POINT (0, 0), length, 0);
  cairo_restore (cr);
}
