#include "common/tracks/track.h"
#include "kit/mallette-view.h"
#include "ladders.h"

#define LENGTH 480
#define N_ROWS 10
#define SIDE 46.2
#define RED 0xe2443e
#define LINE MALLETTE_SCENERY_OUTLINE

static const char *
illustrate (int square)
{
  if (square == LADDERS_ICE_CREAM)
    return "ladders/ice-cream";
  if (ladders_events[square].to)
    return ladders_events[square].to > square ? "ladders/going-up" : "ladders/going-down";

  return square == LADDERS_GOAL ? "scenery/sun" : "ladders/going-up";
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
  static const MalletteSceneryLand sky = { 0x3f9be8, 0xd8f1ff };
  static const MalletteSceneryThing far[] = {
    { "scenery/cloud", { -110, -160 }, 110 }, { "scenery/cloud", { 96, -206 }, -90 },
    { "scenery/cloud", { 196, -60 }, 100 },   { "scenery/cloud", { -170, -50 }, -90 },
    { "ladders/mountains", { 0, 44 }, 470 },  { NULL },
  };
  static const struct
  {
    double top, swell;
    guint32 colour;
  } hills[] = { { 0.65, 12, 0x9ed27a }, { 0.76, -12, 0x7cc353 }, { 0.89, 7, 0x5fb043 } };

  cairo_save (cr);
  mallette_rounded (cr, field, 6 * table->scale);
  cairo_clip (cr);
  mallette_scenery_draw_sky (cr, MALLETTE_RECT (field.x, field.y, field.width, 0.7 * field.height),
                             &sky);
  mallette_scenery_trace_rays (cr, mallette_rect_centre (square_rect (table, LADDERS_GOAL)),
                               field.width, 14, 0.25);
  mallette_fill (cr, 0xfffbe0, 0.16);
  draw_rainbow (cr, mallette_race_table_at (table, 40, 60), 205 * table->scale, 9 * table->scale);
  mallette_race_table_draw_things (table, cr, far);
  for (guint i = 0; i < G_N_ELEMENTS (hills); i++)
    mallette_scenery_draw_hill (cr,
                                MALLETTE_RECT (field.x, field.y + hills[i].top * field.height,
                                               field.width, 0.2 * field.height),
                                hills[i].swell * table->scale, hills[i].colour);
  cairo_restore (cr);
}

/* Plain squares are panes, through which the landscape shows. */
static void
draw_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  static const MalletteSceneryThing ornaments[LADDERS_GOAL + 1] = {
    [LADDERS_ICE_CREAM] = { "ladders/ice-cream", .size = 38 },
    [8] = { "scenery/flower", .size = 30, 0xee7fb4 },
    [10] = { "ladders/mushroom", .size = 30 },
    [15] = { "scenery/sunflower", .size = 34 },
    [19] = { "scenery/cottage", .size = 36, 0xd2453a },
    [20] = { "scenery/tree", .size = 36, MALLETTE_SCENERY_LEAVES },
    [29] = { "scenery/windmill", .size = 36, 0x3f7fc4 },
    [33] = { "scenery/fir", .size = 34, 0x7cd08a },
    [40] = { "scenery/butterfly", .size = 28, 0xf07f23 },
    [47] = { "scenery/bird", .size = 30, 0x2f78d6 },
    [55] = { "ladders/kite", .size = 34, 0x8e4cc0 },
    [59] = { "scenery/bird", .size = 30, 0xf5c429 },
    [68] = { "ladders/balloon", .size = 34, 0xf07f23 },
    [79] = { "ladders/kite", .size = 34, 0x35a554 },
    [87] = { "ladders/balloon", .size = 34, 0xee5f9c },
    [LADDERS_GOAL] = { "scenery/sun", .size = 44 },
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
    mallette_draw_art (cr, ornaments[square].picture, mallette_rect_at (rect, 0.58, 0.56),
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
  for (int row = 0; row < N_ROWS - 1; row++) {
    double y = (4 - row) * SIDE, left = (row % 2 ? -4 : -5) * SIDE;
    MallettePoint corner = mallette_race_table_at (table, left, y - 2.4);
    MalletteRect plank = { corner.x, corner.y, 9 * SIDE * table->scale, 4.8 * table->scale };

    cairo_rectangle (cr, plank.x, plank.y + plank.height, plank.width, 2.5 * table->scale);
    mallette_fill (cr, MALLETTE_INK, 0.18);
    mallette_rounded (cr, plank, 2 * table->scale);
    mallette_fill_lit (cr, 0xb9793c);
    mallette_stroke (cr, LINE, 0.9, 0.8 * table->scale);
    mallette_race_table_draw_picture (table, cr, "ladders/chevron",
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
