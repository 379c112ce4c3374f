#include "mallette-pieces.h"

#include <glib/gi18n-lib.h>

#include "mallette-art.h"

#define STACK_HEIGHT 10
#define ORIGIN MALLETTE_POINT (0, 0)

static const struct
{
  guint32 rgb;
  const char *name;
  const char *mark;
} colours[MALLETTE_N_COLOURS] = {
  [MALLETTE_RED] = { 0xd9363a, N_ ("Rouge"), "kit/marks/circle" },
  [MALLETTE_BLUE] = { 0x2f78d6, N_ ("Bleu"), "kit/marks/square" },
  [MALLETTE_YELLOW] = { 0xf5c429, N_ ("Jaune"), "kit/marks/triangle" },
  [MALLETTE_GREEN] = { 0x35a554, N_ ("Vert"), "kit/marks/lozenge" },
  [MALLETTE_PURPLE] = { 0x8e4cc0, N_ ("Violet"), "kit/marks/star" },
  [MALLETTE_ORANGE] = { 0xf07f23, N_ ("Orange"), "kit/marks/cross" },
  [MALLETTE_TEAL] = { 0x1fb0b0, N_ ("Turquoise"), "kit/marks/crescent" },
  [MALLETTE_PINK] = { 0xee7fb4, N_ ("Rose"), "kit/marks/heart" },
  [MALLETTE_BROWN] = { 0x8b5a33, N_ ("Brun"), "kit/marks/hourglass" },
  [MALLETTE_WHITE] = { 0xf3e8d0, N_ ("Blanc"), "kit/marks/ring" },
  [MALLETTE_BLACK] = { 0x37322f, N_ ("Noir"), "kit/marks/hexagon" },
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
  mallette_draw_art (cr, colours[colour].mark, centre, size, ink);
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
  guint32 rgb = colours[look].rgb;

  mallette_draw_art (cr, "kit/pawn", ORIGIN, 1, rgb);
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
  mallette_draw_art (cr, "kit/counter", ORIGIN, 1, colours[look].rgb);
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
