#include "kit/mallette-view.h"
#include "ladders.h"
#include "race/common/scenery.h"
#include "race/common/track.h"

#define LENGTH 480
#define SIDE 46.2
#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape ice_cream[] = {
  { "M-20 0L0 50L20 0Z", 0xe8b266, LINE, 2.5 },
  { "M-14 2L7 30M0 0L12 17M14 2L-7 30M0 0L-12 17", 0, 0xa8702c, 1.8 },
  { "O-13 -8 15", 0x9be0b0, LINE, 2.5 },
  { "O13 -8 15", 0x8b5a33, LINE, 2.5 },
  { "O0 -26 16", 0xffa6c4, LINE, 2.5 },
  { "O2 -44 5.5", 0xd9363a, LINE },
  { NULL },
};

static const MalletteShape balloon[] = {
  { "M-14 18L-8 36M14 18L8 36", 0, LINE },
  { "M-14 20C-56 -16 -30 -50 0 -50C30 -50 56 -16 14 20Z", MALLETTE_TINT, LINE, 2.5 },
  { "M-5 20C-22 -16 -14 -48 0 -50C14 -48 22 -16 5 20Z", 0xfff6e6, LINE, 1.5 },
  { "R-10 34 20 14 3", 0xb9803f, LINE },
  { NULL },
};

static const MalletteShape kite[] = {
  { "M-8 20C-4 44 -26 26 -34 48", 0, LINE, 2.5 },
  { "M20 -48L38 -10L-8 22L-18 -32Z", MALLETTE_TINT, LINE, 2.5 },
  { "M20 -48L10 -21L38 -10ZM10 -21L-18 -32L-8 22Z", 0xfff6e6, LINE, 1.5 },
  { "M-20 28L-10 42V30L-22 40Z", 0xd9363a, LINE, 1.5 },
  { NULL },
};

static const MalletteShape mushroom[] = {
  { "M-12 0L-16 40Q0 48 16 40L12 0Z", 0xfff3da, LINE, 2.5 },
  { "M-44 6C-44 -50 44 -50 44 6Q0 16 -44 6Z", 0xe8453c, LINE, 2.5 },
  { "O-24 -6 6 O0 -22 7 O22 -6 7", 0xffffff },
  { NULL },
};
/* clang-format on */

/* From the garden up to the sky. */
static const struct
{
  const MalletteShape *picture;
  guint32 tint;
} ornaments[LADDERS_GOAL + 1] = {
  [LADDERS_ICE_CREAM] = { ice_cream },
  [8] = { mallette_race_flower, 0xee7fb4 },
  [10] = { mushroom },
  [15] = { mallette_race_flower, 0xffffff },
  [19] = { mallette_race_barn },
  [20] = { mallette_race_tree },
  [29] = { mallette_race_tree },
  [33] = { mallette_race_butterfly, 0xf07f23 },
  [40] = { mallette_race_butterfly, 0x8e4cc0 },
  [47] = { mallette_race_bird, 0x2f78d6 },
  [55] = { kite, 0x8e4cc0 },
  [59] = { mallette_race_bird, 0xf5c429 },
  [68] = { balloon, 0xf07f23 },
  [74] = { mallette_race_cloud },
  [79] = { kite, 0x35a554 },
  [81] = { mallette_race_cloud },
  [87] = { balloon, 0x8e4cc0 },
  [93] = { mallette_race_cloud },
  [LADDERS_GOAL] = { mallette_race_sun },
};

static MallettePoint
locate (MalletteScene *scene, int seat, int square)
{
  int row = square / 10, column = row % 2 ? 9 - square % 10 : square % 10;

  return MALLETTE_POINT ((column - 4.5) * SIDE, (4.5 - row) * SIDE);
}

static MalletteRect
square_rect (const MalletteRaceTable *table, int square)
{
  MallettePoint at = locate (NULL, 0, square);

  return mallette_rect_around (mallette_race_table_at (table, at.x, at.y), SIDE * table->scale,
                               SIDE * table->scale);
}

static guint32
get_colour (int square)
{
  static const guint32 rows[] = { 0x8ccb5e, 0xa5d66c, 0xc3e182, 0xe4eba0, 0xe2f0cc,
                                  0xcdebf0, 0xb5e0f7, 0xa0d4f7, 0x8ec8f5, 0x80bcf2 };

  if (ladders_events[square].to)
    return 0xe04a43;
  if (square == 0 || ladders_events[square].name)
    return 0xfff3c4;

  return mallette_shade (rows[square / 10], square % 2 ? 0.45 : 0.05);
}

static void
draw_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  MalletteRect rect = square_rect (table, square);
  guint32 colour = get_colour (square);

  mallette_rounded (cr, mallette_rect_inset (rect, 0.7), 5 * table->scale);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.3), 0.6, 0.8);
  if (ornaments[square].picture)
    mallette_draw_picture (cr, ornaments[square].picture, mallette_rect_at (rect, 0.58, 0.59),
                           (ladders_events[square].name ? 0.8 : 0.66) * rect.width,
                           ornaments[square].tint);
}

static void
draw_ladder (cairo_t *cr, MallettePoint foot, MallettePoint top, double scale)
{
  double length = hypot (top.x - foot.x, top.y - foot.y) / scale;
  int n_rungs = (int) (length / 13);

  for (int pass = 0; pass < 3; pass++) {
    static const struct
    {
      double offset, width, opacity;
      guint32 colour;
    } strokes[] = { { 3, 5, 0.22, MALLETTE_INK }, { 0, 5.4, 1, LINE }, { 0, 3.2, 1, 0xeab868 } };

    cairo_save (cr);
    cairo_translate (cr, foot.x + strokes[pass].offset * scale,
                     foot.y + strokes[pass].offset * scale);
    cairo_rotate (cr, atan2 (top.y - foot.y, top.x - foot.x));
    cairo_scale (cr, scale, scale);
    for (int side = -9; side <= 9; side += 18)
      mallette_line (cr, MALLETTE_POINT (0, side), MALLETTE_POINT (length, side));
    for (int i = 0; i < n_rungs; i++)
      mallette_line (cr, MALLETTE_POINT ((i + 0.5) * length / n_rungs, -9),
                     MALLETTE_POINT ((i + 0.5) * length / n_rungs, 9));
    mallette_stroke (cr, strokes[pass].colour, strokes[pass].opacity, strokes[pass].width);
    cairo_restore (cr);
  }
}

/* Walls between the rows, open where the way turns upward. */
static void
draw_walls (cairo_t *cr, const MalletteRaceTable *table)
{
  for (int row = 0; row < 9; row++) {
    double y = (4 - row) * SIDE, way = row % 2 ? -1 : 1;

    mallette_line (cr, mallette_race_table_at (table, -4.97 * way * SIDE, y),
                   mallette_race_table_at (table, 4 * way * SIDE, y));
    mallette_stroke (cr, MALLETTE_CHERRY, 1, 3 * table->scale);
    mallette_draw_arrow (cr, mallette_race_table_at (table, 4.8 * way * SIDE, y + 3),
                         mallette_race_table_at (table, 4.8 * way * SIDE, y - 13), 3 * table->scale,
                         MALLETTE_WALNUT, 0.7);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  MalletteRect start = square_rect (&table, 0);
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, mallette_race_table_draw_frame (&table, scene, MALLETTE_CHERRY), 5);
  mallette_fill (cr, MALLETTE_CREAM, 1);
  for (int square = 0; square <= LADDERS_GOAL; square++)
    draw_square (cr, &table, square);
  draw_walls (cr, &table);

  for (int square = 1; square <= LADDERS_GOAL; square++) {
    if (ladders_events[square].to > square)
      draw_ladder (cr, mallette_rect_at (square_rect (&table, square), 0.6, 0.55),
                   mallette_rect_at (square_rect (&table, ladders_events[square].to), 0.6, 0.62),
                   table.scale);
  }

  for (int square = 1; square <= LADDERS_GOAL; square++) {
    gboolean red = ladders_events[square].to != 0;
    MallettePoint at = mallette_rect_at (square_rect (&table, square), 0.27, 0.22);
    double size = MAX (13 * table.scale, 11);

    /* A label keeps the number clear of the ladders. */
    mallette_rounded (cr, mallette_rect_around (at, 1.4 * size, size), 0.4 * size);
    mallette_fill (cr, mallette_shade (get_colour (square), 0.1), 0.92);
    mallette_draw_text (cr, at, MALLETTE_STYLE (size, red ? 0xffffff : 0x33404a, .bold = TRUE),
                        "%d", square);
  }

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteColour colour = scene->seats[seat].colour;

    mallette_draw_mark (
      cr, colour,
      mallette_share_square (mallette_rect_centre (start), start.width, seat, scene->n_seats),
      0.3 * start.width, mallette_colour_get_rgb (colour));
  }
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = { LENGTH,       ladders_events,      locate,
                                           SIDE,         mallette_paint_pawn, 32,
                                           .shortcut = 7 };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteLaddersView,
                      ladders_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_RACE_TABLE (LENGTH));
