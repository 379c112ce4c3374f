#include "board.h"

#define LINE MALLETTE_SCENERY_OUTLINE
#define STRAW 0xf1d98a
#define MEADOW_SIDE 5.8 /* cells */
#define HORIZON 0.42
#define LEAST_ROOM 50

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
  mallette_draw_art (cr, "ludo/horse", MALLETTE_POINT (0, 0), 1, rgb);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.04, 0.02), 0.32, mallette_contrast (rgb));

  if (coins > 0) {
    cairo_save (cr);
    cairo_scale (cr, 0.01, 0.01);
    mallette_circle (cr, MALLETTE_POINT (28, 30), 25);
    mallette_fill_lit (cr, 0xffd95a);
    mallette_stroke (cr, 0x8a5d08, 1, 4);
    mallette_draw_text (cr, MALLETTE_POINT (28, 30),
                        MALLETTE_STYLE (coins < 10 ? 38 : 28, .bold = TRUE), "%u", coins);
    cairo_restore (cr);
  }
}

/* A picture has no seats to show, but keeps the poster, which tells the variants apart. */
MalletteRaceTable
mallette_ludo_lay_out (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LUDO_BOARD_LENGTH);

  if (scene->still && !scene->tall) {
    table.board.x = 6;
    table.card = MALLETTE_RECT (494, 12, 160, 300);
    table.tray.x = 536;
  }

  return table;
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
  return in_meadow (table, meadow, (stall - 1.5) * 1.3, stall % 3 ? 1.8 : 1.5);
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
draw_scenery (cairo_t *cr,
              const MalletteLudoStyle *style,
              MallettePoint origin,
              double unit,
              guint32 tint)
{
  for (const MalletteSceneryThing *thing = style->scenery; thing->picture; thing++)
    mallette_draw_art (
      cr, thing->picture,
      MALLETTE_POINT (origin.x + unit * thing->at.x, origin.y + unit * thing->at.y),
      unit * thing->size, thing->tint == LUDO_OWN ? tint : thing->tint);
}

static void
draw_sign (cairo_t *cr, MallettePoint at, double size, MalletteColour colour)
{
  mallette_circle (cr, at, size / 2);
  mallette_fill_lit (cr, 0xfffaf0);
  mallette_stroke (cr, LINE, 1, 0.06 * size);
  mallette_draw_mark (cr, colour, at, 0.66 * size,
                      mallette_shade (mallette_colour_get_rgb (colour), -0.15));
}

static void
draw_meadow (MalletteScene *scene,
             const MalletteRaceTable *table,
             const MalletteLudoStyle *style,
             int meadow)
{
  const MalletteSceneSeat *owner = style->common_meadows ? NULL : find_owner (scene, meadow);
  guint32 rgb = style->common_meadows ? MALLETTE_OAK : get_rgb (scene, meadow);
  int n_stalls = owner                   ? mallette_ludo_count_horses (scene->setup)
                 : style->common_meadows ? scene->n_seats
                                         : 0;
  double cell = LUDO_CELL * table->scale;
  MallettePoint centre = in_meadow (table, meadow, 0, 0);
  MalletteRect rect = mallette_rect_around (centre, MEADOW_SIDE * cell, MEADOW_SIDE * cell);
  MalletteRect inside = mallette_rect_inset (rect, 0.2 * cell);
  double unit = inside.width / 100;
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, rect, 0.45 * cell);
  mallette_fill_lit (cr, rgb);
  mallette_stroke (cr, mallette_shade (rgb, -0.5), 1, 1);

  cairo_save (cr);
  mallette_rounded (cr, inside, 0.3 * cell);
  cairo_clip (cr);
  mallette_scenery_draw_land (cr, inside, &style->land, HORIZON);
  mallette_scenery_draw_grass (cr, mallette_rect_cell (inside, 1, 2, 0, 1), table->scale,
                               style->land.ground);
  draw_scenery (cr, style, centre, unit, rgb);
  cairo_restore (cr);
  mallette_rounded (cr, inside, 0.3 * cell);
  mallette_stroke (cr, 0xffffff, 0.85, 0.04 * cell);

  if (owner)
    draw_sign (cr,
               MALLETTE_POINT (centre.x + unit * style->sign.x, centre.y + unit * style->sign.y),
               0.72 * cell, owner->colour);
  if (n_stalls == 0)
    mallette_draw_art (cr, "scenery/pond", in_meadow (table, meadow, 0, 1.7), 2.8 * cell, 0);

  for (int stall = 0; stall < n_stalls; stall++) {
    MallettePoint at = mallette_ludo_locate_stall (table, meadow, stall);

    mallette_ellipse (cr, MALLETTE_POINT (at.x, at.y + 0.4 * cell), 0.58 * cell, 0.32 * cell);
    mallette_fill_lit (cr, STRAW);
    mallette_stroke (cr, 0xa8822c, 1, 1);
  }
}

/* A round stone that stands a little above the ground. */
static void
draw_stone (cairo_t *cr, MallettePoint at, double cell, guint32 colour, guint32 rim)
{
  mallette_circle (cr, MALLETTE_POINT (at.x, at.y + 0.05 * cell), 0.455 * cell);
  mallette_fill (cr, mallette_shade (rim, -0.55), 1);
  mallette_circle (cr, at, 0.42 * cell);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, rim, 1, 0.07 * cell);
}

static void
draw_house (MalletteScene *scene, const MalletteRaceTable *table, int colour)
{
  const MalletteSceneSeat *owner = find_owner (scene, colour);
  guint32 rgb = get_rgb (scene, colour);
  double cell = LUDO_CELL * table->scale;
  cairo_t *cr = scene->cr;

  for (int i = 0; i <= LUDO_DEEPEST - LUDO_RING; i++) {
    MallettePoint at = mallette_ludo_locate (table, colour, LUDO_RING + i);

    mallette_rounded (
      cr,
      mallette_rect_around (MALLETTE_POINT (at.x, at.y + 0.04 * cell), 0.96 * cell, 0.96 * cell),
      0.18 * cell);
    mallette_fill (cr, mallette_shade (rgb, -0.6), 1);
    mallette_rounded (cr, mallette_rect_around (at, 0.9 * cell, 0.9 * cell), 0.16 * cell);
    mallette_fill_lit (cr, rgb);
    mallette_stroke (cr, mallette_shade (rgb, 0.5), 1, 0.035 * cell);
    if (owner) {
      mallette_draw_mark (cr, owner->colour, at, 0.82 * cell, mallette_shade (rgb, 0.82));
      mallette_draw_text (
        cr, MALLETTE_POINT (at.x, at.y + (owner->colour == MALLETTE_YELLOW ? 0.06 * cell : 0)),
        MALLETTE_STYLE (0.46 * cell, mallette_shade (rgb, -0.6), .bold = TRUE), "%d", i + 1);
    }
  }
}

/* A colour's squares start with the one before its house. */
static void
draw_quarter (MalletteScene *scene, const MalletteRaceTable *table, int colour)
{
  const MalletteSceneSeat *owner = find_owner (scene, colour);
  guint32 rgb = get_rgb (scene, colour), ink = mallette_shade (rgb, -0.3);
  double cell = LUDO_CELL * table->scale;
  cairo_t *cr = scene->cr;

  for (int step = -1; step < LUDO_QUARTER - 1; step++)
    draw_stone (cr, mallette_ludo_locate (table, colour, (step + LUDO_RING) % LUDO_RING), cell,
                step == 0 ? rgb : mallette_blend (rgb, 0xfffdf5, 0.84),
                step == 0 ? 0xffffff : mallette_shade (rgb, 0.15));

  mallette_draw_arrow (cr, turn (table, colour, -1, 6.22), turn (table, colour, -1, 5.72),
                       0.13 * cell, ink, 1);
  if (owner) {
    mallette_draw_mark (cr, owner->colour, mallette_ludo_locate (table, colour, 0), 0.5 * cell,
                        mallette_contrast (rgb));
    mallette_draw_arrow (cr, turn (table, colour, 0, 7.22), turn (table, colour, 0, 6.72),
                         0.13 * cell, ink, 1);
  }
}

static void
draw_poster (cairo_t *cr, const MalletteRaceTable *table, const MalletteLudoStyle *style)
{
  MalletteRect window = mallette_race_table_open_card (table, cr, &style->land, 0, 0.5);
  MallettePoint centre = mallette_rect_centre (window);
  double unit = window.width / 100, room = window.height / unit - 100;

  /* The scenery needs a tall card, or the horses would hide it. */
  if (room > LEAST_ROOM)
    draw_scenery (cr, style, centre, unit, LUDO_RED);
  centre.y += (room > LEAST_ROOM ? 0.4 * room : 0.3 * room - 8) * unit;
  mallette_scenery_draw_things (cr, style->poster, centre, unit);
  cairo_restore (cr);
}

void
mallette_ludo_draw_board (MalletteScene *scene, const MalletteLudoStyle *style)
{
  MalletteRaceTable table = mallette_ludo_lay_out (scene);
  MalletteRect field = mallette_race_table_draw_frame (&table, scene, style->frame);

  mallette_rounded (scene->cr, mallette_rect_inset (field, -1.5 * table.scale), 8 * table.scale);
  mallette_fill (scene->cr, style->ground, 1);
  for (int colour = 0; colour < LUDO_N_COLOURS; colour++) {
    draw_meadow (scene, &table, style, colour);
    draw_quarter (scene, &table, colour);
    draw_house (scene, &table, colour);
  }
  mallette_race_table_draw_picture (&table, scene->cr, "scenery/trophy", MALLETTE_POINT (0, 0),
                                    0.95 * LUDO_CELL, 0);
  if (table.card.height > 0)
    draw_poster (scene->cr, &table, style);
}
