#include "mallette-likeness.h"

#include "kit/mallette-art.h"
#include "kit/mallette-pieces.h"

#define ORIGIN MALLETTE_POINT (0, 0)
#define RADIUS 0.46
#define STAR 0.17
#define MARK 0.33

static void
draw_stars (cairo_t *cr, int n_stars)
{
  MallettePoint centre = { 0, 0.39 };

  mallette_rounded (cr, mallette_rect_around (centre, STAR * n_stars + 0.08, 0.22), 0.11);
  mallette_fill (cr, MALLETTE_INK, 1);
  for (int i = 0; i < n_stars; i++)
    mallette_draw_art (cr, "kit/marks/star",
                       MALLETTE_POINT ((i - (n_stars - 1) / 2.0) * STAR, centre.y), 0.92 * STAR,
                       0xffd84a);
}

void
mallette_paint_likeness (cairo_t *cr, guint likeness)
{
  MalletteColour colour = likeness & 0xf;
  int portrait = likeness >> 4 & 0xff, n_stars = likeness >> 12 & 7;
  guint32 rgb = mallette_colour_get_rgb (colour);
  g_autofree char *name = NULL;

  if (!portrait) {
    mallette_paint_badge (cr, colour);
    return;
  }

  name = g_strconcat ("kit/portraits/", mallette_portrait_to_word (portrait), NULL);
  cairo_save (cr);
  mallette_circle (cr, ORIGIN, RADIUS);
  cairo_clip (cr);
  mallette_set_gradient (cr, MALLETTE_POINT (0, -0.5), mallette_shade (rgb, 0.72),
                         MALLETTE_POINT (0, 0.5), mallette_shade (rgb, 0.45));
  cairo_paint (cr);
  mallette_draw_art (cr, name, ORIGIN, 2 * RADIUS, rgb);
  cairo_restore (cr);

  mallette_circle (cr, ORIGIN, RADIUS + 0.005);
  mallette_stroke (cr, colour == MALLETTE_WHITE ? mallette_shade (rgb, -0.15) : rgb, 1, 0.055);

  if (n_stars > 0)
    draw_stars (cr, n_stars);
  if (!(likeness & MALLETTE_LIKENESS_UNMARKED)) {
    cairo_save (cr);
    cairo_translate (cr, 0.5 - MARK / 2, n_stars > 0 ? MARK / 2 - 0.5 : 0.5 - MARK / 2);
    cairo_scale (cr, MARK, MARK);
    mallette_paint_badge (cr, colour);
    cairo_restore (cr);
  }
}
