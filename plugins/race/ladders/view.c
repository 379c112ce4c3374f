#include "common/tracks/track.h"
#include "kit/mallette-view.h"
#include "ladders.h"

#define LENGTH 480
#define N_ROWS 10
#define SIDE 46.2
#define RED 0xe2443e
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

static const MalletteShape mountains[] = {
  { "M-50 20V4L-40 -6L-31 0L-17 -17L-4 -2L6 -9L14 -3L29 -20L42 -4L50 -8V20Z", 0x8fa6d8 },
  { "M-17 -17L-4 -2L-8 20H-22L-14 -4ZM29 -20L42 -4L40 20H24L32 -5Z", 0x6f86c0, .opacity = 0.6 },
  { "M-17 -17L-10 -9L-13 -10L-16 -7L-19 -10L-24 -8.5ZM29 -20L36 -11.4L32 -12.5L29 -9L26 -12.5L21 -11Z",
    0xffffff, .opacity = 0.95 },
  { NULL },
};

#define LADDER \
  { "M-14 -18H14M-15 -1H15M-16 16H16M-17 33H17M-13 -35H13M-12 -48L-18 48M12 -48L18 48", 0, LINE, 8.5 }, \
  { "M-14 -18H14M-15 -1H15M-16 16H16M-17 33H17M-13 -35H13M-12 -48L-18 48M12 -48L18 48", 0, 0xf0bd68, 5 }

static const MalletteShape going_up[] = {
  LADDER,
  { "M44 -36L62 -8H51V30H37V-8H26Z", 0x35a554, 0xffffff, 3 },
  { NULL },
};

static const MalletteShape going_down[] = {
  LADDER,
  { "M44 36L62 8H51V-30H37V8H26Z", 0xd9363a, 0xffffff, 3 },
  { NULL },
};
/* clang-format on */

static const MalletteShape *
illustrate (int square)
{
  if (square == LADDERS_ICE_CREAM)
    return ice_cream;
  if (ladders_events[square].to)
    return ladders_events[square].to > square ? going_up : going_down;

  return square == LADDERS_GOAL ? mallette_race_sun : going_up;
}

static MallettePoint
locate (MalletteScene *scene, int seat, int square)
{
  int row = square / N_ROWS, column = row % 2 ? N_ROWS - 1 - square % N_ROWS : square % N_ROWS;

  return MALLETTE_POINT ((column - 4.5) * SIDE, (4.5 - row) * SIDE);
}

static MalletteRect
square_rect (const MalletteRaceTable *table, int square)
{
  MallettePoint at = locate (NULL, 0, square);

  return mallette_rect_around (mallette_race_table_at (table, at.x, at.y), SIDE * table->scale,
                               SIDE * table->scale);
}

static void
draw_rainbow (cairo_t *cr, MallettePoint centre, double radius, double band)
{
  static const guint32 colours[] = { 0xf0564c, 0xffa23e, 0xffe256, 0x68cc62, 0x4a90ea, 0x9a68d8 };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++) {
    cairo_arc (cr, centre.x, centre.y, radius - i * band, G_PI, 2 * G_PI);
    mallette_stroke (cr, colours[i], 0.75, band);
  }
}

/* One picture fills the board, from the garden up to the sun. */
static void
draw_landscape (cairo_t *cr, const MalletteRaceTable *table, MalletteRect field)
{
  static const MalletteRaceLand sky = { 0x3f9be8, 0xd8f1ff };
  static const MalletteRaceThing far[] = {
    { mallette_race_cloud, { -110, -160 }, 110 },
    { mallette_race_cloud, { 96, -206 }, -90 },
    { mallette_race_cloud, { 196, -60 }, 100 },
    { mallette_race_cloud, { -170, -50 }, -90 },
    { mountains, { 0, 44 }, 470 },
    { NULL },
  };
  static const struct
  {
    double top, swell;
    guint32 colour;
  } hills[] = { { 0.65, 12, 0x9ed27a }, { 0.76, -12, 0x7cc353 }, { 0.89, 7, 0x5fb043 } };

  cairo_save (cr);
  mallette_rounded (cr, field, 6 * table->scale);
  cairo_clip (cr);
  mallette_race_draw_sky (cr, MALLETTE_RECT (field.x, field.y, field.width, 0.7 * field.height),
                          &sky);
  mallette_race_draw_rays (cr, mallette_rect_centre (square_rect (table, LADDERS_GOAL)),
                           field.width, 0.16);
  draw_rainbow (cr, mallette_race_table_at (table, 40, 60), 205 * table->scale, 9 * table->scale);
  mallette_race_table_draw_things (table, cr, far);
  for (guint i = 0; i < G_N_ELEMENTS (hills); i++)
    mallette_race_draw_hill (cr,
                             MALLETTE_RECT (field.x, field.y + hills[i].top * field.height,
                                            field.width, 0.2 * field.height),
                             hills[i].swell * table->scale, hills[i].colour);
  cairo_restore (cr);
}

/* Plain squares are panes, through which the landscape shows. */
static void
draw_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  static const MalletteRaceThing ornaments[LADDERS_GOAL + 1] = {
    [LADDERS_ICE_CREAM] = { ice_cream, .size = 38 },
    [8] = { mallette_race_flower, .size = 30, 0xee7fb4 },
    [10] = { mushroom, .size = 30 },
    [15] = { mallette_race_sunflower, .size = 34 },
    [19] = { mallette_race_cottage, .size = 36, 0xd2453a },
    [20] = { mallette_race_tree, .size = 36, MALLETTE_RACE_LEAVES },
    [29] = { mallette_race_windmill, .size = 36, 0x3f7fc4 },
    [33] = { mallette_race_fir, .size = 34, 0x7cd08a },
    [40] = { mallette_race_butterfly, .size = 28, 0xf07f23 },
    [47] = { mallette_race_bird, .size = 30, 0x2f78d6 },
    [55] = { kite, .size = 34, 0x8e4cc0 },
    [59] = { mallette_race_bird, .size = 30, 0xf5c429 },
    [68] = { balloon, .size = 34, 0xf07f23 },
    [79] = { kite, .size = 34, 0x35a554 },
    [87] = { balloon, .size = 34, 0xee5f9c },
    [LADDERS_GOAL] = { mallette_race_sun, .size = 44 },
  };
  MalletteRect rect = square_rect (table, square);

  mallette_rounded (cr, mallette_rect_inset (rect, 1.2 * table->scale), 6 * table->scale);
  if (ladders_events[square].to) {
    mallette_fill_lit (cr, RED);
  } else if (square == 0 || ladders_events[square].name) {
    mallette_fill_lit (cr, 0xffeeb0);
  } else {
    mallette_set_colour (cr, 0xffffff, square % 2 ? 0.42 : 0.14);
    cairo_fill_preserve (cr);
  }
  mallette_stroke (cr, 0xffffff, 0.7, table->scale);

  if (ornaments[square].picture)
    mallette_draw_picture (cr, ornaments[square].picture, mallette_rect_at (rect, 0.58, 0.56),
                           ornaments[square].size * table->scale, ornaments[square].tint);
}

static void
draw_ladder (cairo_t *cr, MallettePoint foot, MallettePoint top, double scale)
{
  static const struct
  {
    double offset, width, opacity;
    guint32 colour;
  } strokes[] = {
    { 4, 5.5, 0.24, MALLETTE_INK },
    { 0, 6.2, 1, LINE },
    { 0, 4.2, 1, 0xdc9c48 },
    { -0.7, 1.6, 1, 0xffdc98 },
  };
  const double half_width = 9.5, rung_stride = 13;
  double length = hypot (top.x - foot.x, top.y - foot.y) / scale;
  int n_rungs = (int) (length / rung_stride);

  for (guint pass = 0; pass < G_N_ELEMENTS (strokes); pass++) {
    cairo_save (cr);
    cairo_translate (cr, foot.x + strokes[pass].offset * scale,
                     foot.y + strokes[pass].offset * scale);
    cairo_rotate (cr, atan2 (top.y - foot.y, top.x - foot.x));
    cairo_scale (cr, scale, scale);
    for (int side = -1; side <= 1; side += 2)
      mallette_line (cr, MALLETTE_POINT (0, side * half_width),
                     MALLETTE_POINT (length, side * half_width));
    for (int i = 0; i < n_rungs; i++)
      mallette_line (cr, MALLETTE_POINT ((i + 0.5) * length / n_rungs, -half_width),
                     MALLETTE_POINT ((i + 0.5) * length / n_rungs, half_width));
    mallette_stroke (cr, strokes[pass].colour, strokes[pass].opacity, strokes[pass].width);
    cairo_restore (cr);
  }
}

/* Each row stands on a plank, which stops short where the way turns upward. */
static void
draw_planks (cairo_t *cr, const MalletteRaceTable *table)
{
  static const MalletteShape chevron[] = { { "M-40 20L0 -20L40 20", 0, MALLETTE_WALNUT, 40 },
                                           { "M-40 20L0 -20L40 20", 0, 0xffffff, 22 },
                                           { NULL } };

  for (int row = 0; row < N_ROWS - 1; row++) {
    double y = (4 - row) * SIDE, left = (row % 2 ? -4 : -5) * SIDE;
    MallettePoint corner = mallette_race_table_at (table, left, y - 2.4);
    MalletteRect plank = { corner.x, corner.y, 9 * SIDE * table->scale, 4.8 * table->scale };

    cairo_rectangle (cr, plank.x, plank.y + plank.height, plank.width, 2.5 * table->scale);
    mallette_fill (cr, MALLETTE_INK, 0.18);
    mallette_rounded (cr, plank, 2 * table->scale);
    mallette_fill_lit (cr, 0xb9793c);
    mallette_stroke (cr, LINE, 0.9, 0.8 * table->scale);
    mallette_race_table_draw_picture (table, cr, chevron,
                                      MALLETTE_POINT ((row % 2 ? -4.5 : 4.5) * SIDE, y), 14, 0);
  }
}

/* A label keeps the number clear of the ladders. */
static void
draw_number (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  gboolean red = ladders_events[square].to != 0;
  MallettePoint at = mallette_rect_at (square_rect (table, square), 0.29, 0.26);
  double size = MAX (12.5 * table->scale, 11);

  mallette_rounded (cr, mallette_rect_around (at, 1.5 * size, 1.08 * size), 0.5 * size);
  mallette_fill (cr, red ? mallette_shade (RED, -0.3) : 0xffffff, red ? 1 : 0.85);
  mallette_draw_text (cr, at, MALLETTE_STYLE (size, red ? 0xffffff : 0x27405c, .bold = TRUE), "%d",
                      square);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  MalletteRect start = square_rect (&table, 0);
  cairo_t *cr = scene->cr;

  draw_landscape (cr, &table, mallette_race_table_draw_frame (&table, scene, MALLETTE_CHERRY));
  for (int square = 0; square <= LADDERS_GOAL; square++)
    draw_square (cr, &table, square);
  draw_planks (cr, &table);

  for (int square = 1; square <= LADDERS_GOAL; square++) {
    if (ladders_events[square].to > square)
      draw_ladder (cr, mallette_rect_at (square_rect (&table, square), 0.62, 0.66),
                   mallette_rect_at (square_rect (&table, ladders_events[square].to), 0.62, 0.62),
                   table.scale);
  }
  for (int square = 1; square <= LADDERS_GOAL; square++)
    draw_number (cr, &table, square);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteColour colour = scene->seats[seat].colour;

    mallette_draw_mark (
      cr, colour,
      mallette_share_square (mallette_rect_centre (start), start.width, seat, scene->n_seats),
      0.3 * start.width, mallette_shade (mallette_colour_get_rgb (colour), -0.1));
  }
  mallette_race_track_draw_card (&table, cr);
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = {
    .length = LENGTH,
    .events = ladders_events,
    .domain = GETTEXT_PACKAGE,
    .locate = locate,
    .side = SIDE,
    .paint = mallette_paint_pawn,
    .size = 34,
    .shortcut = 7,
    .illustrate = illustrate,
    .title = N_ ("Jeu de l’échelle"),
  };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteLaddersView,
                      ladders_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x274a7c,
                      MALLETTE_RACE_TABLE (LENGTH));
