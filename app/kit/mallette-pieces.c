#include "mallette-pieces.h"

#include <glib/gi18n-lib.h>

#define STACK_HEIGHT 10
#define ORIGIN MALLETTE_POINT (0, 0)

static const struct
{
  guint32 rgb;
  const char *name;
  const char *mark; /* in a box from -50 to 50 */
} colours[MALLETTE_N_COLOURS] = {
  [MALLETTE_RED] = { 0xd9363a, N_ ("Rouge"), "O0 0 40" },
  [MALLETTE_BLUE] = { 0x2f78d6, N_ ("Bleu"), "R-36 -36 72 72 6" },
  [MALLETTE_YELLOW] = { 0xf5c429, N_ ("Jaune"), "M0 -48L48 34H-48Z" },
  [MALLETTE_GREEN] = { 0x35a554, N_ ("Vert"), "M0 -50L42 0L0 50L-42 0Z" },
  [MALLETTE_PURPLE] = { 0x8e4cc0, N_ ("Violet"),
                        "M0 -52L14 -18L50 -15L22 8L31 44L0 24L-31 44L-22 8L-50 -15L-14 -18Z" },
  [MALLETTE_ORANGE] = { 0xf07f23, N_ ("Orange"),
                        "M-15 -45H15V-15H45V15H15V45H-15V15H-45V-15H-15Z" },
  [MALLETTE_TEAL] = { 0x1fb0b0, N_ ("Turquoise"),
                      "M22 -44C-60 -56 -60 56 22 44C-18 26 -18 -26 22 -44Z" },
  [MALLETTE_PINK] = { 0xee7fb4, N_ ("Rose"), "M0 44C-76 -8 -30 -66 0 -24C30 -66 76 -8 0 44Z" },
  [MALLETTE_BROWN] = { 0x8b5a33, N_ ("Brun"), "M-40 -42H40L8 0L40 42H-40L-8 0Z" },
  [MALLETTE_WHITE] = { 0xf3e8d0, N_ ("Blanc"),
                       "O0 0 42 M0 -24C-32 -24 -32 24 0 24C32 24 32 -24 0 -24Z" },
  [MALLETTE_BLACK] = { 0x37322f, N_ ("Noir"), "M0 -46L40 -23V23L0 46L-40 23V-23Z" },
};

guint32
mallette_colour_get_rgb (MalletteColour colour)
{
  return colours[colour].rgb;
}

const char *
mallette_colour_get_name (MalletteColour colour)
{
  return _ (colours[colour].name);
}

void
mallette_draw_mark (cairo_t *cr,
                    MalletteColour colour,
                    MallettePoint centre,
                    double size,
                    guint32 ink)
{
  const MalletteShape shapes[] = { { colours[colour].mark, MALLETTE_TINT, .opacity = 1 },
                                   { NULL } };

  mallette_draw_picture (cr, shapes, centre, size, ink);
}

void
mallette_paint_badge (cairo_t *cr, guint look)
{
  guint32 rgb = colours[look].rgb;

  mallette_circle (cr, ORIGIN, 0.47);
  mallette_fill_lit (cr, rgb);
  mallette_stroke (cr, look == MALLETTE_BLACK ? 0x9a948e : mallette_shade (rgb, -0.35), 1, 0.05);
  mallette_draw_mark (cr, look, ORIGIN, 0.52, mallette_contrast (rgb));
}

void
mallette_paint_pawn (cairo_t *cr, guint look)
{
  guint32 rgb = colours[look].rgb, edge = mallette_shade (rgb, -0.55);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.08, 0.33), 0.56, 0.25);

  mallette_path (
    cr,
    "M-.13 -.42C-.14 -.15 -.3 .05 -.4 .22V.29C-.4 .5 .4 .5 .4 .29V.22C.3 .05 .14 -.15 .13 -.42Z");
  mallette_set_sphere (cr, MALLETTE_POINT (0.02, 0.1), 0.52, rgb);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, edge, 0.9, 0.035);
  mallette_path (cr, "M-.39 .23C-.36 .42 .36 .42 .39 .23");
  mallette_stroke (cr, edge, 0.35, 0.025);

  mallette_ellipse (cr, MALLETTE_POINT (0, -0.37), 0.21, 0.075);
  mallette_fill_lit (cr, mallette_shade (rgb, -0.12));
  mallette_stroke (cr, edge, 0.9, 0.03);

  mallette_circle (cr, MALLETTE_POINT (0, -0.61), 0.255);
  mallette_set_sphere (cr, MALLETTE_POINT (0, -0.61), 0.255, rgb);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, edge, 0.9, 0.035);

  mallette_draw_mark (cr, look, MALLETTE_POINT (0, 0.13), 0.3, mallette_contrast (rgb));
}

/* A groove cut on the lathe: dark above, and catching the light below. */
static void
draw_groove (cairo_t *cr, MallettePoint centre, double radius, guint32 rgb)
{
  mallette_circle (cr, MALLETTE_POINT (centre.x, centre.y + 0.014), radius);
  mallette_stroke (cr, mallette_shade (rgb, 0.5), 0.5, 0.022);
  mallette_circle (cr, centre, radius);
  mallette_stroke (cr, mallette_shade (rgb, -0.5), 0.5, 0.022);
}

void
mallette_paint_disc (cairo_t *cr, guint look)
{
  guint32 rgb = colours[look].rgb;
  MallettePoint top = { 0, -0.025 };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.025, 0.075), 0.58, 0.57);
  mallette_circle (cr, MALLETTE_POINT (0, 0.035), 0.475);
  mallette_fill_lit (cr, mallette_shade (rgb, -0.33));
  mallette_stroke (cr, mallette_shade (rgb, -0.65), 0.8, 0.018);

  mallette_circle (cr, top, 0.47);
  mallette_set_gradient (cr, MALLETTE_POINT (-0.3, -0.45), mallette_shade (rgb, 0.24),
                         MALLETTE_POINT (0.3, 0.45), mallette_shade (rgb, -0.12));
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (rgb, 0.4), 0.55, 0.016);

  mallette_circle (cr, top, 0.34);
  mallette_set_gradient (cr, MALLETTE_POINT (-0.2, -0.35), mallette_shade (rgb, -0.13),
                         MALLETTE_POINT (0.2, 0.3), mallette_shade (rgb, 0.14));
  cairo_fill (cr);
  draw_groove (cr, top, 0.34, rgb);

  if (look == MALLETTE_WHITE || look == MALLETTE_BLACK)
    draw_groove (cr, top, 0.18, rgb);
  else
    mallette_draw_mark (cr, look, top, 0.36, mallette_contrast (rgb));
}

void
mallette_paint_marble (cairo_t *cr, guint look)
{
  guint32 rgb = colours[look].rgb;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.07, 0.13), 0.56, 0.52);
  mallette_circle (cr, ORIGIN, 0.48);
  mallette_set_sphere (cr, ORIGIN, 0.48, rgb);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (rgb, -0.55), 0.7, 0.03);
  mallette_draw_mark (cr, look, MALLETTE_POINT (0.02, 0.05), 0.42, mallette_contrast (rgb));
  mallette_ellipse (cr, MALLETTE_POINT (-0.19, -0.26), 0.1, 0.07);
  mallette_fill (cr, 0xffffff, 0.75);
}

void
mallette_paint_counter (cairo_t *cr, guint look)
{
  guint32 rgb = colours[look].rgb;

  mallette_ellipse (cr, MALLETTE_POINT (0.02, 0.14), 0.53, 0.31);
  mallette_fill (cr, 0, 0.2);
  mallette_path (cr, "M-.5 -.04V.07C-.5 .45 .5 .45 .5 .07V-.04Z");
  mallette_set_gradient (cr, MALLETTE_POINT (-0.5, 0), mallette_shade (rgb, -0.08),
                         MALLETTE_POINT (0.5, 0), mallette_shade (rgb, -0.4));
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (rgb, -0.6), 0.8, 0.025);
  mallette_ellipse (cr, MALLETTE_POINT (0, -0.04), 0.5, 0.285);
  mallette_fill_lit (cr, mallette_shade (rgb, 0.1));
  mallette_stroke (cr, mallette_shade (rgb, -0.35), 0.7, 0.02);
  mallette_ellipse (cr, MALLETTE_POINT (0, -0.04), 0.33, 0.18);
  mallette_stroke (cr, mallette_shade (rgb, 0.7), 0.85, 0.04);
}

void
mallette_scene_counters (MalletteScene *scene, const MalletteCounters *counters)
{
  /* Back to front; the first to fill is the one in the middle. */
  static const struct
  {
    int rank;
    MallettePoint at;
  } stacks[] = {
    { 3, { 0.5, -0.1 } }, { 0, { -0.05, 0.35 } }, { 1, { -1, 0.6 } }, { 2, { 0.95, 0.7 } }
  };
  int count = MIN (counters->count, (int) G_N_ELEMENTS (stacks) * STACK_HEIGHT);

  for (guint s = 0; s < G_N_ELEMENTS (stacks); s++) {
    int first = stacks[s].rank * STACK_HEIGHT;

    for (int i = first; i < MIN (count, first + STACK_HEIGHT); i++) {
      double x = stacks[s].at.x + 0.03 * mallette_jitter (counters->key, i),
             y = stacks[s].at.y - 0.115 * (i - first);

      mallette_scene_piece (
        scene, &(MallettePiece){
                 .paint = mallette_paint_counter,
                 .look = counters->colour,
                 .key = (counters->key + 1) << 8 | i,
                 .at = { counters->at.x + x * counters->size, counters->at.y + y * counters->size },
                 .size = counters->size,
                 .start = counters->start,
                 .target = i == count - 1 ? counters->target : 0,
               });
    }
  }
}

MallettePoint
mallette_share_square (MallettePoint centre, double side, int index, int count)
{
  int columns = count <= 2 ? count : count <= 4 ? 2 : 3;
  int rows = (count + columns - 1) / columns;
  int row = index / columns, in_row = MIN (columns, count - row * columns);

  return MALLETTE_POINT (centre.x + (index % columns - (in_row - 1) / 2.0) * 0.86 * side / columns +
                           (rows > 1 ? (row - 0.5) * 0.14 * side : 0),
                         centre.y + (row - (rows - 1) / 2.0) * 0.72 * side / rows);
}
