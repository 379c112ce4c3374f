#include "board.h"

#define LINE MALLETTE_RACE_OUTLINE
#define STRAW 0xf1d98a

/* clang-format off */
static const MalletteShape horse[] = {
  { "M2 -66C-32 -66 -44 -30 -36 14L-16 14L0 -40Z", MALLETTE_TINT_DARK, LINE, 3 },
  { "M-27 22C-32 -14 -26 -46 -4 -56L0 -76L14 -57C26 -52 36 -38 48 -26C54 -16 42 -6 34 -11L14 -20"
    "C12 -6 28 4 28 22Z", MALLETTE_TINT, LINE, 3.5 },
  { "M36 -38L48 -26C54 -16 42 -6 34 -11L26 -15Z", MALLETTE_TINT_LIGHT, LINE, 2.5 },
  { "O14 -41 6", 0xffffff, LINE, 1.5 },
  { "O15.5 -41 3.2 O43 -22 2", MALLETTE_INK },
  { "M-38 22V32C-38 48 38 48 38 32V22C30 32 -30 32 -38 22Z", MALLETTE_TINT_DARK, LINE, 3 },
  { "M-27 16C-52 24 -26 32 0 32C26 32 52 24 27 16C20 26 -20 26 -27 16Z", MALLETTE_TINT_LIGHT, LINE, 2.5 },
  { NULL },
};

static const MalletteShape stable[] = {
  { "E0 34 54 6", 0x1d4a1a, .opacity = 0.25 },
  { "R-42 -10 84 44 1", 0xe6b877, LINE },
  { "M-42 1H42M-42 12H42M-42 23H42", 0, 0x9c6a30, 1, 0.6 },
  { "M-34 34V8C-34 -6 -10 -6 -10 8V34ZM10 34V8C10 -6 34 -6 34 8V34Z", 0x4a2c1a, LINE },
  { "R-34 15 24 19 0 R10 15 24 19 0", MALLETTE_TINT, LINE },
  { "M-34 15L-10 34M-10 15L-34 34M10 15L34 34M34 15L10 34", 0, 0xffffff, 1.5, 0.8 },
  { "M-52 -8L-36 -34H36L52 -8Z", MALLETTE_TINT, LINE },
  { "M-20 -8V-26L0 -46L20 -26V-8Z", 0xfff6e6, LINE },
  { NULL },
};
/* clang-format on */

static void
draw_coins (cairo_t *cr, guint coins)
{
  for (int i = MIN (coins, 4); i > 0; i--) {
    mallette_ellipse (cr, MALLETTE_POINT (0, 0.3 + 0.07 * i), 0.47, 0.18);
    mallette_fill_lit (cr, MALLETTE_GOLD);
    mallette_stroke (cr, 0x8a5d08, 1, 0.03);
  }
}

void
mallette_ludo_paint_horse (cairo_t *cr, guint look)
{
  MalletteColour colour = look & 0xffff;
  guint32 rgb = mallette_colour_get_rgb (colour);
  guint coins = look >> 16;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.06, 0.36), 0.54, 0.22);
  draw_coins (cr, coins);
  mallette_draw_picture (cr, horse, MALLETTE_POINT (0, 0), 1, rgb);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.04, 0.02), 0.32, mallette_contrast (rgb));

  if (coins > 0) {
    cairo_save (cr);
    cairo_scale (cr, 0.01, 0.01);
    mallette_circle (cr, MALLETTE_POINT (38, 24), 25);
    mallette_fill_lit (cr, 0xffd95a);
    mallette_stroke (cr, 0x8a5d08, 1, 4);
    mallette_draw_text (cr, MALLETTE_POINT (38, 24),
                        MALLETTE_STYLE (coins < 10 ? 38 : 28, .bold = TRUE), "%u", coins);
    cairo_restore (cr);
  }
}

/* A point given in cells from the centre as colour 0 sees it, turned for @colour. */
static MallettePoint
turn (const MalletteRaceTable *table, int colour, double x, double y)
{
  for (int i = 0; i < colour % LUDO_N_COLOURS; i++) {
    double was = x;

    x = -y;
    y = was;
  }

  return mallette_race_table_at (table, x * LUDO_CELL, y * LUDO_CELL);
}

MallettePoint
mallette_ludo_locate (const MalletteRaceTable *table, int colour, int progress)
{
  int step = progress % LUDO_QUARTER;

  if (progress >= LUDO_RING)
    return turn (table, colour, 0, 6 - (progress - LUDO_RING));

  colour += progress / LUDO_QUARTER;
  if (step <= 6)
    return turn (table, colour, -1, 7 - step);

  return step <= 12 ? turn (table, colour, 5 - step, 1) : turn (table, colour, -7, 0);
}

/* Meadows are all drawn upright: this is a point in cells from the centre of one. */
static MallettePoint
in_meadow (const MalletteRaceTable *table, int meadow, double x, double y)
{
  MallettePoint centre = turn (table, meadow, -4.55, 4.55);

  return MALLETTE_POINT (centre.x + x * LUDO_CELL * table->scale,
                         centre.y + y * LUDO_CELL * table->scale);
}

MallettePoint
mallette_ludo_locate_stall (const MalletteRaceTable *table, int meadow, int stall)
{
  return in_meadow (table, meadow, (stall - 1.5) * 1.25, stall % 3 ? 1.6 : 1.1);
}

/* The seat that plays @colour, or NULL. */
static const MalletteSceneSeat *
find_owner (MalletteScene *scene, int colour)
{
  for (int seat = 0; seat < scene->n_seats; seat++) {
    if (mallette_ludo_colour (&(MalletteLudo){ scene->n_seats }, seat) == colour)
      return &scene->seats[seat];
  }

  return NULL;
}

/* A quarter that nobody plays has a faded colour, which is no seat's. */
static guint32
get_rgb (MalletteScene *scene, int colour)
{
  const MalletteSceneSeat *owner;
  guint taken = 0;

  for (int seat = 0; seat < scene->n_seats; seat++)
    taken |= 1u << scene->seats[seat].colour;

  owner = find_owner (scene, colour);
  if (owner)
    return mallette_colour_get_rgb (owner->colour);

  for (int earlier = 0; earlier < colour; earlier++)
    taken |= find_owner (scene, earlier) ? 0 : taken + 1;

  return mallette_blend (mallette_colour_get_rgb (__builtin_ctz (~taken)), 0xe2dac8, 0.55);
}

static void
draw_meadow (MalletteScene *scene,
             const MalletteRaceTable *table,
             const MalletteLudoStyle *style,
             int meadow)
{
  const MalletteSceneSeat *owner = style->common_meadows ? NULL : find_owner (scene, meadow);
  guint32 rgb = style->common_meadows ? MALLETTE_CHERRY : get_rgb (scene, meadow);
  double cell = LUDO_CELL * table->scale;
  MalletteRect rect = mallette_rect_around (in_meadow (table, meadow, 0, 0), 5.75 * cell,
                                            5.75 * cell);
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, rect, 0.45 * cell);
  mallette_fill_lit (cr, rgb);
  mallette_stroke (cr, mallette_shade (rgb, -0.4), 1, 1);
  mallette_race_draw_lawn (cr, mallette_rect_inset (rect, 0.25 * cell), table->scale, 0x93cf62);

  for (int i = -1; i <= 1; i++)
    mallette_draw_picture (cr, mallette_race_fence, in_meadow (table, meadow, 1.72 * i, -0.95),
                           1.72 * cell, 0);
  mallette_draw_picture (cr, stable, in_meadow (table, meadow, -0.95, -1.15), 2.9 * cell, rgb);
  mallette_draw_picture (cr, style->emblem, in_meadow (table, meadow, 1.55, -1.35), 1.9 * cell,
                         rgb);
  if (owner)
    mallette_draw_mark (cr, owner->colour, in_meadow (table, meadow, -0.95, -1.8), 0.65 * cell,
                        mallette_shade (rgb, -0.1));

  if (!owner && !style->common_meadows) {
    mallette_draw_picture (cr, mallette_race_pond, in_meadow (table, meadow, 0, 1.4), 3.6 * cell,
                           0);
    return;
  }

  for (int stall = 0; stall < (owner ? LUDO_PAWNS_EACH : scene->n_seats); stall++) {
    MallettePoint at = mallette_ludo_locate_stall (table, meadow, stall);

    mallette_ellipse (cr, MALLETTE_POINT (at.x, at.y + 0.38 * cell), 0.58 * cell, 0.34 * cell);
    mallette_fill_lit (cr, STRAW);
    mallette_stroke (cr, 0xb8953c, 1, 1);
  }
}

static void
draw_quarter (MalletteScene *scene, const MalletteRaceTable *table, int colour)
{
  const MalletteSceneSeat *owner = find_owner (scene, colour);
  guint32 rgb = get_rgb (scene, colour), ink = mallette_contrast (rgb);
  double cell = LUDO_CELL * table->scale;
  cairo_t *cr = scene->cr;

  /* A colour's squares start with the one before its house. */
  for (int step = -1; step < LUDO_QUARTER - 1; step++) {
    mallette_circle (cr, mallette_ludo_locate (table, colour, (step + LUDO_RING) % LUDO_RING),
                     0.44 * cell);
    mallette_fill_lit (cr, step == 0 ? rgb : mallette_blend (rgb, 0xfffdf5, 0.72));
    mallette_stroke (cr, mallette_shade (rgb, -0.25), 1, 0.045 * cell);
  }

  for (int i = 0; i <= LUDO_DEEPEST - LUDO_RING; i++) {
    MallettePoint at = mallette_ludo_locate (table, colour, LUDO_RING + i);

    mallette_rounded (cr, mallette_rect_around (at, 0.92 * cell, 0.92 * cell), 0.14 * cell);
    mallette_fill_lit (cr, mallette_shade (rgb, 0.25 - 0.06 * i));
    mallette_stroke (cr, mallette_shade (rgb, -0.45), 1, 0.04 * cell);
    if (owner) {
      mallette_draw_mark (cr, owner->colour, at, 0.84 * cell, 0xfffdf5);
      mallette_draw_text (
        cr, MALLETTE_POINT (at.x, at.y + (owner->colour == MALLETTE_YELLOW ? 0.06 * cell : 0)),
        MALLETTE_STYLE (0.44 * cell, mallette_shade (rgb, -0.55), .bold = TRUE), "%d", i + 1);
    }
  }

  mallette_draw_arrow (cr, turn (table, colour, -1, 6.25), turn (table, colour, -1, 5.72),
                       0.13 * cell, mallette_shade (rgb, -0.25), 1);
  if (owner) {
    mallette_draw_mark (cr, owner->colour, mallette_ludo_locate (table, colour, 0), 0.52 * cell,
                        ink);
    mallette_draw_arrow (cr, turn (table, colour, 0, 7.25), turn (table, colour, 0, 6.72),
                         0.13 * cell, mallette_shade (rgb, -0.25), 1);
  }
}

void
mallette_ludo_draw_board (MalletteScene *scene, const MalletteLudoStyle *style)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LUDO_BOARD_LENGTH);
  MalletteRect field = mallette_race_table_draw_frame (&table, scene, MALLETTE_OAK);

  mallette_draw_felt (scene->cr, mallette_rect_inset (field, -2 * table.scale), 8 * table.scale,
                      style->ground);
  for (int colour = 0; colour < LUDO_N_COLOURS; colour++) {
    draw_meadow (scene, &table, style, colour);
    draw_quarter (scene, &table, colour);
  }
  mallette_race_table_draw_picture (&table, scene->cr, mallette_race_trophy, MALLETTE_POINT (0, 0),
                                    0.95 * LUDO_CELL, 0);

  /* At the size of a thumbnail, only a large emblem tells the variants apart. */
  if (scene->still && !scene->tall) {
    MallettePoint at = { 74, 84 };

    mallette_draw_round_shadow (scene->cr, MALLETTE_POINT (at.x + 2, at.y + 6), 76, 76);
    mallette_circle (scene->cr, at, 66);
    mallette_fill_lit (scene->cr, MALLETTE_CREAM);
    mallette_stroke (scene->cr, MALLETTE_GOLD, 1, 5);
    mallette_draw_picture (scene->cr, style->emblem, at, 94,
                           mallette_colour_get_rgb (MALLETTE_RED));
  }
}
