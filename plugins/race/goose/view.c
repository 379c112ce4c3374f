#include "common/tracks/track.h"
#include "kit/mallette-view.h"
#include "pictures.h"

/* The spiral is made of straights and half circles, and each lap lies one pitch inside the last. */
#define LENGTH 600
#define PITCH 59.0
#define RADIUS 196.0
#define LEFT (-89.0)
#define RIGHT 60.0
#define SPIRAL (6 * (RIGHT - LEFT) + G_PI * (5 * RADIUS - 5 * PITCH))
#define SQUARE (SPIRAL / (GOOSE_GOAL - 1))
#define HEDGE 4.0 /* the radius of a clump */
#define MAX_CLUMPS 1024

/* The point @along squares from the start of the first one, and @outward of the track's middle. */
static MallettePoint
follow (double along, double outward)
{
  double left = along * SQUARE;

  for (int half = 0;; half++) {
    double radius = RADIUS - half * PITCH / 2, way = half % 2 ? -1 : 1;
    double x = half % 2 ? LEFT : RIGHT, y = half % 2 ? -PITCH / 2 : 0;

    left -= RIGHT - LEFT;
    if (left <= 0)
      return MALLETTE_POINT (x + way * left, y + way * (radius + outward));
    if (left <= G_PI * radius)
      return MALLETTE_POINT (x + way * (radius + outward) * sin (left / radius),
                             y + way * (radius + outward) * cos (left / radius));
    left -= G_PI * radius;
  }
}

static MallettePoint
locate (MalletteScene *scene, int seat, int square)
{
  if (square == 0)
    return MALLETTE_POINT (LEFT - 22 - 30 * seat, RADIUS + 4);
  if (square == GOOSE_GOAL)
    return MALLETTE_POINT (LEFT - 32, -58);

  return follow (square - 0.5, 0);
}

static MallettePoint
place (const MalletteRaceTable *table, double along, double outward)
{
  MallettePoint at = follow (along, outward);

  return mallette_race_table_at (table, at.x, at.y);
}

static void
line_to (cairo_t *cr, MallettePoint at)
{
  cairo_line_to (cr, at.x, at.y);
}

static void
round_corner (cairo_t *cr, MallettePoint corner, MallettePoint end)
{
  cairo_curve_to (cr, corner.x, corner.y, corner.x, corner.y, end.x, end.y);
}

/* A tile follows the bend of the track, and has round corners. */
static void
trace_tile (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  const double gap = 0.022, corner = 0.17, edge = PITCH / 2 - 3, flat = edge - corner * SQUARE;
  const int n_chords = 4;

  for (int side = 1; side >= -1; side -= 2) {
    double middle = square - 0.5, half = side * (0.5 - gap), straight = half - side * corner;

    line_to (cr, place (table, middle - half, side * flat));
    round_corner (cr, place (table, middle - half, side * edge),
                  place (table, middle - straight, side * edge));
    for (int i = 1; i <= n_chords; i++)
      line_to (cr, place (table, middle + straight * (2.0 * i / n_chords - 1), side * edge));
    round_corner (cr, place (table, middle + half, side * edge),
                  place (table, middle + half, side * flat));
  }
  cairo_close_path (cr);
}

/* Plain squares go through the colours of a day and a night, from noon to dawn. */
static guint32
get_colour (int square)
{
  static const guint32 hours[] = { 0xffefc0, 0xffe2a0, 0xffcba0, 0xfbbcbc, 0xdfbcec, 0xbcc2f5 };
  double hour = (G_N_ELEMENTS (hours) - 1.0) * square / GOOSE_GOAL;
  guint32 colour = mallette_blend (hours[(int) hour], hours[(int) hour + 1], hour - (int) hour);

  return mallette_shade (colour, square % 2 ? 0.25 : -0.02);
}

static const MalletteSceneryLand *
get_land (int square)
{
  static const MalletteSceneryLand geese[GOOSE_N_POSES] = {
    [GOOSE_WALKING] = { 0x5db4ee, 0xd5f0ff, 0x86c556 },
    [GOOSE_SWIMMING] = { 0x5db4ee, 0xd5f0ff, GOOSE_WATER },
    [GOOSE_FLYING] = { 0x4aa4ec, 0xbfe6ff, 0xf4faff },
  };
  static const MalletteSceneryLand day = { 0xffc83d, 0xfff0b0, 0xa5cf5a };
  static const MalletteSceneryLand night = { 0x34347e, 0x8a6cc0, 0x3f7a58 };
  static const MalletteSceneryLand garden = { 0xdff3d0, 0xfffbe8, 0xa5cf5a };

  if (goose_is_on (square))
    return &geese[goose_get_pose (square)];
  if (square == GOOSE_HOTEL || square == GOOSE_PRISON || square == GOOSE_CEMETERY)
    return &night;

  return goose_events[square].sentence ? &day : &garden;
}

static void
draw_plain_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  MallettePoint at = place (table, square - 0.5, 0);
  guint32 colour = get_colour (square), ink = mallette_blend (colour, 0x5a2a14, 0.82);

  trace_tile (cr, table, square);
  mallette_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0xffffff, 0.8, table->scale);
  mallette_circle (cr, at, 17.5 * table->scale);
  mallette_fill (cr, 0xffffff, 0.6);
  mallette_draw_text (cr, at, MALLETTE_STYLE (19 * table->scale, ink, .bold = TRUE), "%d", square);
}

static void
draw_picture_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  MallettePoint at = place (table, square - 0.5, 0);
  gboolean leftward = place (table, square, 0).x < place (table, square - 1, 0).x - 1;
  double side = 76 * table->scale, size = 43 * table->scale;

  cairo_save (cr);
  trace_tile (cr, table, square);
  cairo_clip (cr);
  mallette_scenery_draw_land (cr, mallette_rect_around (at, side, side), get_land (square), 0.6);
  cairo_restore (cr);
  trace_tile (cr, table, square);
  mallette_stroke (cr, 0xffffff, 0.9, 1.2 * table->scale);

  mallette_draw_art (cr, goose_illustrate (square), place (table, square - 0.5, -1),
                     leftward && goose_is_on (square) ? -size : size, 0);
}

/* Geese have red numbers and events yellow ones. */
static void
draw_number (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  MallettePoint first = place (table, square - 0.82, 0.35 * PITCH);
  MallettePoint last = place (table, square - 0.18, 0.35 * PITCH);
  /* Where the track runs downward, the first corner is in the way of a goose's head. */
  MallettePoint at = last.y - first.y > 0.5 * SQUARE * table->scale ? last : first;
  guint32 colour = goose_is_on (square)            ? MALLETTE_CRIMSON
                   : goose_events[square].sentence ? 0xffc61a
                                                   : MALLETTE_CREAM;
  double size = MAX (10.5 * table->scale, 9.5);

  mallette_circle (cr, at, 0.86 * size);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, 0xffffff, 1, 1.2 * table->scale);
  mallette_draw_text (cr, at, MALLETTE_STYLE (size, mallette_contrast (colour), .bold = TRUE), "%d",
                      square);
}

/* One hedge winds between the laps; the last lap needs another, inside it. */
static void
draw_hedges (cairo_t *cr, const MalletteRaceTable *table)
{
  const double inner_start = 43.95;
  MallettePoint points[MAX_CLUMPS], last = { 0 };
  int n_points = 0;

  for (int side = 1; side >= -1; side -= 2) {
    double first = side > 0 ? 0 : inner_start;

    for (int i = 0; first + i / 40.0 <= GOOSE_GOAL - 1 && n_points < MAX_CLUMPS; i++) {
      MallettePoint at = place (table, first + i / 40.0, side * PITCH / 2);

      if (hypot (at.x - last.x, at.y - last.y) >= 1.4 * HEDGE * table->scale)
        points[n_points++] = last = at;
    }
  }
  mallette_scenery_draw_hedge (cr, points, n_points, HEDGE * table->scale);
}

static void
draw_track (cairo_t *cr, const MalletteRaceTable *table)
{
  for (int i = 0; i <= 3 * (GOOSE_GOAL - 1); i++)
    line_to (cr, place (table, i / 3.0, 0));
  mallette_set_colour (cr, 0x7a5230, 1);
  cairo_set_line_width (cr, PITCH * table->scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);

  for (int square = 1; square < GOOSE_GOAL; square++) {
    if (goose_events[square].name)
      draw_picture_square (cr, table, square);
    else
      draw_plain_square (cr, table, square);
  }

  draw_hedges (cr, table);
  for (int square = 1; square < GOOSE_GOAL; square++) {
    if (goose_events[square].name)
      draw_number (cr, table, square);
  }
}

static void
draw_rosette (cairo_t *cr, MallettePoint at, double scale)
{
  mallette_draw_art (cr, "goose/rosette", at, 54 * scale, 0);
  mallette_draw_text (cr, at, MALLETTE_STYLE (25 * scale, MALLETTE_CRIMSON, .bold = TRUE), "%d",
                      GOOSE_GOAL);
}

/* The last square is the whole heart of the spiral, where the sun rises. */
static void
draw_dawn (MalletteScene *scene, const MalletteRaceTable *table)
{
  static const MalletteSceneryLand dawn = { 0x8f8fe0, 0xffc978 };
  const MalletteSceneryThing lying[] = {
    { "scenery/cloud", { 66, -44 }, 34 },
    { "scenery/windmill", { -92, -2 }, 44, MALLETTE_CRIMSON },
    { goose_poses[GOOSE_FLYING], { -52, -36 }, 24 },
    { "goose/gosling", { -40, 26 }, 15 },
    { "goose/gosling", { -22, 27 }, 16 },
    { "goose/gosling", { -3, 26 }, 17 },
    { goose_poses[GOOSE_WALKING], { 40, 0 }, 68 },
    { "goose/rooster", { 98, -2 }, -42 },
    { NULL },
  };
  const MalletteSceneryThing standing[] = {
    { "scenery/cloud", { -24, -112 }, 34 },        { goose_poses[GOOSE_FLYING], { 8, -88 }, 34 },
    { goose_poses[GOOSE_WALKING], { 8, 34 }, 62 }, { "goose/gosling", { -32, 54 }, 17 },
    { "goose/rooster", { -14, 96 }, 40 },          { NULL },
  };
  MallettePoint centre = mallette_race_table_at (table, -28, -14),
                goal = locate (scene, 0, GOOSE_GOAL);
  double scale = table->scale, length = 290 * scale, breadth = 200 * scale;
  MalletteRect rect = mallette_rect_around (centre, table->turned ? breadth : length,
                                            table->turned ? length : breadth);
  MallettePoint horizon = { centre.x - (table->turned ? 14 : 0) * scale,
                            centre.y + (table->turned ? -6 : 24) * scale };
  MallettePoint sun = { horizon.x - (table->turned ? 0 : 14) * scale, horizon.y - 20 * scale };
  double depth = rect.y + rect.height - horizon.y;
  cairo_t *cr = scene->cr;

  cairo_save (cr);
  mallette_rounded (cr, rect, 50 * scale);
  cairo_clip (cr);
  mallette_scenery_draw_sky (
    cr, MALLETTE_RECT (rect.x, rect.y, rect.width, rect.height - depth + 12), &dawn);
  mallette_scenery_trace_rays (cr, sun, length, 14, 0.25);
  mallette_fill (cr, 0xfffbe0, 0.24);
  mallette_draw_art (cr, "scenery/sun", sun, 66 * scale, 0);
  mallette_scenery_draw_hill (cr, MALLETTE_RECT (rect.x, horizon.y, rect.width, depth), 7 * scale,
                              0xb4d66a);
  mallette_scenery_draw_hill (cr, MALLETTE_RECT (rect.x, horizon.y + 16 * scale, rect.width, depth),
                              -5 * scale, 0x6cba4c);
  mallette_scenery_draw_things (cr, table->turned ? standing : lying, horizon, scale);
  cairo_restore (cr);
  draw_rosette (cr, mallette_race_table_at (table, goal.x, goal.y), scale);
}

static void
draw_farm (MalletteScene *scene, const MalletteRaceTable *table)
{
  static const MalletteSceneryThing things[] = {
    { "scenery/tree", { -222, -208 }, 44, 0x7cb83e },
    { "scenery/cottage", { -260, -192 }, 58, 0x3f7fc4 },
    { "scenery/bush", { -275, -150 }, 28, 0xff9ec4 },
    { "scenery/butterfly", { -184, -220 }, 15, 0xffd23f },
    { "scenery/bush", { 152, -219 }, 22, 0xffffff },
    { "scenery/tree", { 194, -206 }, 46, MALLETTE_SCENERY_LEAVES },
    { "scenery/windmill", { 246, -182 }, 80, MALLETTE_CRIMSON },
    { "scenery/sunflower", { 278, -122 }, 32 },
    { "scenery/sunflower", { 279, 104 }, 30 },
    { "scenery/bush", { 270, 136 }, 34, 0xff9ec4 },
    { "scenery/pond", { 246, 188 }, 82 },
    { "scenery/bush", { 184, 214 }, 32, 0xffd23f },
    { "scenery/sunflower", { -278, 72 }, 30 },
    { "scenery/haystack", { -268, 118 }, 38 },
    { "scenery/barn", { -254, 180 }, 72 },
    { NULL },
  };
  cairo_t *cr = scene->cr;

  for (int pass = 0; pass < 2; pass++) {
    mallette_line (cr, mallette_race_table_at (table, LEFT, RADIUS + 2),
                   mallette_race_table_at (table, LEFT - 112, RADIUS + 2));
    mallette_stroke (cr, pass ? 0xf0d9a6 : 0xc9a568, 1, (PITCH - 4 - 4 * pass) * table->scale);
  }
  mallette_race_table_draw_things (table, cr, things);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MallettePoint at = locate (scene, seat, 0);
    MalletteColour colour = scene->seats[seat].colour;
    guint32 rgb = mallette_colour_get_rgb (colour);

    at = mallette_race_table_at (table, at.x, at.y);
    mallette_circle (cr, at, 13 * table->scale);
    mallette_fill_lit (cr, rgb);
    mallette_stroke (cr, 0xffffff, 1, 1.5 * table->scale);
    mallette_draw_mark (cr, colour, at, 13 * table->scale, mallette_contrast (rgb));
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  MalletteRect field = mallette_race_table_draw_frame (&table, scene, 0x9c2c2c);

  mallette_scenery_draw_lawn (scene->cr, field, table.scale, 0x93cd5c);
  mallette_draw_recess (scene->cr, field, 7 * table.scale, 3);
  draw_farm (scene, &table);
  draw_dawn (scene, &table);
  draw_track (scene->cr, &table);
  mallette_race_track_draw_card (&table, scene->cr);
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = {
    .length = LENGTH,
    .events = goose_events,
    .domain = GETTEXT_PACKAGE,
    .locate = locate,
    .side = 48,
    .paint = mallette_paint_pawn,
    .size = 37,
    .shortcut = 13,
    .illustrate = goose_illustrate,
    .title = N_ ("Jeu de l’oie"),
  };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteGooseView,
                      goose_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .table_colour = 0x8a5a34,
                      MALLETTE_RACE_TABLE (LENGTH));
