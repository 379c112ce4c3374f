/* The men: turned ivory and ebony, each with a ring of brass let into its face. */

#include "scene.h"

#define RADIUS 0.475
#define THICKNESS 0.32

static const guint32 bodies[2] = { 0xf3e9d2, 0x2e2724 };

/* Seen from above as it stands in a tray. */
static void
paint_edge (cairo_t *cr, guint32 body)
{
  static const double lights[] = { -0.4, 0.05, 0.38, 0.1, -0.1, -0.5 };
  MalletteRect slab = { -RADIUS, -THICKNESS / 2, 2 * RADIUS, THICKNESS };
  cairo_pattern_t *light = cairo_pattern_create_linear (-RADIUS, 0, RADIUS, 0);

  for (guint i = 0; i < G_N_ELEMENTS (lights); i++) {
    guint32 rgb = mallette_shade (body, lights[i]);

    cairo_pattern_add_color_stop_rgb (light, i / (G_N_ELEMENTS (lights) - 1.0), (rgb >> 16) / 255.0,
                                      (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
  }

  mallette_rounded (cr, slab, 0.09);
  cairo_set_source (cr, light);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (body, -0.75), 0.9, 0.022);
  mallette_line (cr, MALLETTE_POINT (0.03 - RADIUS, 0), MALLETTE_POINT (RADIUS - 0.03, 0));
  mallette_stroke (cr, TABLES_BRASS, 0.75, 0.022);
  cairo_pattern_destroy (light);
}

static void
paint_face (cairo_t *cr, guint32 body)
{
  MallettePoint top = { 0, -0.025 }, lit = { -0.3, -0.42 }, shaded = { 0.3, 0.42 };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.03, 0.085), 0.6, 0.59);
  mallette_circle (cr, MALLETTE_POINT (0, 0.035), RADIUS);
  mallette_fill_lit (cr, mallette_blend (body, 0x3a2410, 0.45));
  mallette_stroke (cr, TABLES_EBONY, 0.85, 0.02);

  mallette_circle (cr, top, RADIUS - 0.005);
  mallette_set_gradient (cr, lit, mallette_shade (body, 0.3), shaded,
                         mallette_blend (body, 0x20140a, 0.2));
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (body, 0.45), 0.6, 0.016);

  /* The dish is lit from the other side. */
  mallette_circle (cr, top, 0.33);
  mallette_set_gradient (cr, lit, mallette_blend (body, 0x20140a, 0.3), shaded,
                         mallette_shade (body, 0.26));
  cairo_fill_preserve (cr);
  mallette_set_gradient (cr, lit, mallette_shade (TABLES_BRASS, -0.4), shaded,
                         mallette_shade (TABLES_BRASS, 0.3));
  cairo_set_line_width (cr, 0.035);
  cairo_stroke (cr);

  cairo_arc (cr, top.x, top.y, 0.405, 1.08 * G_PI, 1.48 * G_PI);
  mallette_stroke (cr, 0xffffff, 0.55, 0.045);
  cairo_arc (cr, top.x, top.y, 0.24, 0.12 * G_PI, 0.42 * G_PI);
  mallette_stroke (cr, 0xffffff, 0.22, 0.05);
}

void
mallette_tables_paint_man (cairo_t *cr, guint look)
{
  if (look & TABLES_MAN_UPRIGHT)
    cairo_rotate (cr, G_PI_2);

  if (look & (TABLES_MAN_ON_EDGE | TABLES_MAN_UPRIGHT))
    paint_edge (cr, bodies[look & 1]);
  else
    paint_face (cr, bodies[look & 1]);
}
