#include "scenery.h"

#define FRAME 6
#define FOLD 17 /* the width of a fold of velvet */

MalletteRect
mallette_stakes_open_frame (cairo_t *cr,
                            MalletteRect rect,
                            guint32 wood,
                            guint32 top,
                            guint32 bottom)
{
  MalletteRect sky = mallette_rect_inset (rect, FRAME);

  mallette_draw_plank (cr, rect, 2 * FRAME + 2, wood);
  cairo_save (cr);
  mallette_rounded (cr, sky, FRAME + 2);
  cairo_clip (cr);
  mallette_set_gradient (cr, mallette_rect_at (sky, 0, 0), top, mallette_rect_at (sky, 0, 0.65),
                         bottom);
  cairo_paint (cr);

  return sky;
}

void
mallette_stakes_close_frame (cairo_t *cr, MalletteRect sky)
{
  cairo_restore (cr);
  mallette_draw_recess (cr, sky, FRAME + 2, 5);
  mallette_rounded (cr, sky, FRAME + 2);
  mallette_stroke (cr, MALLETTE_STAKES_BRASS, 1, 1.4);
}

void
mallette_stakes_set_metal (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  static const double shades[] = { -0.2, 0.55, 0.1, -0.1, -0.42, -0.15 };
  cairo_pattern_t *pattern = cairo_pattern_create_linear (rect.x, rect.y, rect.x + rect.width,
                                                          rect.y + rect.height);

  for (guint i = 0; i < G_N_ELEMENTS (shades); i++)
    mallette_add_stop (pattern, i / (G_N_ELEMENTS (shades) - 1.0),
                       mallette_shade (colour, shades[i]), 1);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

void
mallette_stakes_print_bulb (cairo_t *cr, MallettePoint at, double radius)
{
  mallette_scenery_draw_glow (cr, at, 3 * radius, MALLETTE_STAKES_LAMPLIGHT, 0.7);
  mallette_circle (cr, at, radius);
  mallette_fill (cr, 0xfffbe0, 1);
}

/* The edge of a fold, from the rod at @share of the width, through the tie, to the floor. */
static void
trace_fold (cairo_t *cr, double share)
{
  cairo_move_to (cr, -1, 0);
  cairo_line_to (cr, share, 0);
  cairo_curve_to (cr, 0.97 * share, 0.3, 0.7 * share, 0.52, 0.3 * share, 0.64);
  cairo_curve_to (cr, 0.48 * share, 0.74, 0.52 * share, 0.88, 0.54 * share, 1);
  cairo_line_to (cr, -1, 1);
}

void
mallette_stakes_print_curtain (cairo_t *cr, MalletteRect rect, gboolean mirrored, guint32 colour)
{
  const int shades_per_fold = 8;
  int n_shades = shades_per_fold * MAX (3, (int) (rect.width / FOLD));

  cairo_save (cr);
  cairo_translate (cr, rect.x + (mirrored ? rect.width : 0), rect.y);
  cairo_scale (cr, mirrored ? -rect.width : rect.width, rect.height);
  trace_fold (cr, 1.1);
  mallette_fill (cr, 0, 0.25);
  for (int i = n_shades; i > 0; i--) {
    trace_fold (cr, (double) i / n_shades);
    mallette_fill (
      cr, mallette_shade (colour, 0.26 * sin (2 * G_PI * i / shades_per_fold + 1) - 0.2), 1);
  }
  mallette_draw_art (cr, "dice-stakes/tie-back", MALLETTE_POINT (0.5, 0.5), 1, 0);
  cairo_restore (cr);
}

void
mallette_stakes_print_drape (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (rect.x, 0, rect.x + 1.5 * FOLD, 0);

  mallette_add_stop (pattern, 0, mallette_shade (colour, -0.4), 1);
  mallette_add_stop (pattern, 0.4, colour, 1);
  mallette_add_stop (pattern, 1, mallette_shade (colour, -0.4), 1);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  cairo_set_source (cr, pattern);
  mallette_rounded (cr, rect, 0);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

void
mallette_stakes_print_swags (cairo_t *cr, MalletteRect rect, int count, guint32 colour)
{
  for (int i = 0; i < count; i++) {
    MallettePoint at = mallette_rect_at (rect, (i + 0.5) / count, 0);
    double across = 0.56 * rect.width / count;

    mallette_ellipse (cr, MALLETTE_POINT (at.x, at.y + 4), across, rect.height);
    mallette_fill (cr, 0, 0.25);
    mallette_ellipse (cr, at, across, rect.height);
    mallette_stroke (cr, MALLETTE_GOLD, 1, 4);
    for (int fold = 4; fold > 0; fold--) {
      double depth = rect.height * fold / 4;

      mallette_set_gradient (cr, MALLETTE_POINT (0, at.y + 0.5 * depth),
                             mallette_shade (colour, -0.38), MALLETTE_POINT (0, at.y + depth),
                             mallette_shade (colour, 0.06));
      mallette_ellipse (cr, at, across * (0.6 + 0.1 * fold), depth);
      cairo_fill (cr);
    }
  }
}

void
mallette_stakes_print_counter (cairo_t *cr, MalletteRect rect, guint32 wood)
{
  mallette_draw_wood (cr, rect, 0, wood);
  cairo_rectangle (cr, rect.x, rect.y + 2, rect.width, 4);
  mallette_fill (cr, 0, 0.3);
  cairo_rectangle (cr, rect.x, rect.y - 2, rect.width, 5);
  mallette_stakes_set_metal (cr, MALLETTE_RECT (0, rect.y - 2, 0, 5), MALLETTE_STAKES_BRASS);
  cairo_fill (cr);
}

void
mallette_stakes_print_ring (cairo_t *cr,
                            MalletteRect rect,
                            double radius,
                            double rim,
                            guint32 leather,
                            guint32 felt)
{
  static const double stitches[] = { 3.5, 4 };
  MalletteRect bed = mallette_rect_inset (rect, rim);

  mallette_draw_shadow (cr, rect, radius, 7);
  mallette_rounded (cr, rect, radius);
  mallette_fill (cr, mallette_shade (leather, -0.5), 1);
  /* Ever narrower and lighter bands round the padding off. */
  for (int i = 0; i < 6; i++) {
    mallette_rounded (cr, mallette_rect_inset (rect, rim / 2), radius - rim / 2);
    mallette_stroke (cr, mallette_shade (leather, 0.2 * sqrt (i) - 0.34), 1,
                     rim * (0.92 - 0.15 * i));
  }
  cairo_set_dash (cr, stitches, G_N_ELEMENTS (stitches), 0);
  mallette_rounded (cr, mallette_rect_inset (rect, 0.3 * rim), radius - 0.3 * rim);
  mallette_stroke (cr, 0xf0d9a8, 0.55, 0.8);
  cairo_set_dash (cr, NULL, 0, 0);

  mallette_draw_felt (cr, bed, radius - rim, felt);
  mallette_draw_recess (cr, bed, radius - rim, 8);
  mallette_rounded (cr, bed, radius - rim);
  mallette_stroke (cr, MALLETTE_STAKES_BRASS, 1, 1.3);
}

void
mallette_stakes_print_dish (cairo_t *cr, MalletteRect rect, guint32 lining)
{
  const int n_beads = 44;
  MallettePoint at = mallette_rect_centre (rect);
  double across = rect.width / 2, down = MIN (rect.height / 2, 0.8 * across);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (at.x, at.y + 6), 1.08 * across, 1.08 * down);
  mallette_ellipse (cr, MALLETTE_POINT (at.x, at.y + 3), across, down);
  mallette_fill (cr, 0x6b4a14, 1);
  mallette_ellipse (cr, at, across, down);
  mallette_stakes_set_metal (cr, rect, MALLETTE_STAKES_BRASS);
  cairo_fill (cr);
  for (int i = 0; i < n_beads; i++)
    mallette_circle (cr,
                     MALLETTE_POINT (at.x + 0.91 * across * cos (2 * G_PI * i / n_beads),
                                     at.y + 0.89 * down * sin (2 * G_PI * i / n_beads)),
                     across / 44);
  mallette_fill (cr, 0x6b4a14, 0.55);
  mallette_ellipse (cr, at, 0.82 * across, 0.78 * down);
  mallette_set_gradient (cr, mallette_rect_at (rect, 0.4, 0.1), mallette_shade (lining, -0.7),
                         mallette_rect_at (rect, 0.6, 0.9), lining);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0xf6dc8f, 1, 1.2);
}

void
mallette_stakes_print_sign (cairo_t *cr,
                            MallettePoint at,
                            const MalletteTextStyle *style,
                            guint32 outline,
                            const char *text)
{
  const int n_strikes = 8;
  MalletteTextStyle edge = *style;
  double reach = 0.05 * style->size;

  edge.colour = outline;
  for (int i = 0; i < n_strikes; i++)
    mallette_draw_text (
      cr,
      MALLETTE_POINT (at.x + reach * cos (2 * G_PI * i / n_strikes),
                      at.y + reach * (0.4 + 1.3 * sin (2 * G_PI * i / n_strikes))),
      &edge, "%s", text);
  mallette_draw_text (cr, at, style, "%s", text);
}

void
mallette_stakes_draw_face (cairo_t *cr, int face, MallettePoint at, double size, guint32 colour)
{
  mallette_rounded (cr, mallette_rect_around (at, size, size), 0.2 * size);
  mallette_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_INK, 0.55, 0.8);
  mallette_draw_pips (cr, face, at, 0.88 * size, mallette_contrast (colour));
}
