#include "common/tracks/track.h"
#include "kit/mallette-view.h"
#include "pictures.h"

#define LENGTH 600
#define RADIUS 168.0
#define STRAIGHT 120.0
#define HALF_WIDTH 42.0
#define BAND 18.0 /* outside the sand, for the numbers */
#define LAP (2 * STRAIGHT + 2 * G_PI * RADIUS)
#define SQUARES_IN_LAP 63.0 /* the start is two squares long, and so is the finish */
#define TURF 0x72bd4e
#define OBSTACLE_STRIDE 10

/* The point @along squares into the lap, and @outward of the track's middle. The start is at the
 * bottom even when the board is @turned, so that horses line up one above the other. */
static MallettePoint
follow (gboolean turned, double along, double outward)
{
  double left = fmod (
           (along + 1.5) * LAP / SQUARES_IN_LAP + STRAIGHT / 2 + (turned ? 0.75 * LAP : 0), LAP),
         way = 1;

  if (left >= LAP / 2) {
    left -= LAP / 2;
    way = -1;
  }
  if (left < STRAIGHT)
    return MALLETTE_POINT (way * (left - STRAIGHT / 2), way * (RADIUS + outward));

  return MALLETTE_POINT (way *
                           (STRAIGHT / 2 + (RADIUS + outward) * sin ((left - STRAIGHT) / RADIUS)),
                         way * (RADIUS + outward) * cos ((left - STRAIGHT) / RADIUS));
}

/* Each horse keeps to its lane. */
static MallettePoint
locate (MalletteScene *scene, int seat, int square)
{
  return follow (scene->tall, square ? square : -0.4,
                 ((seat + 0.5) / scene->n_seats - 0.5) * 2 * HALF_WIDTH);
}

static MallettePoint
place (const MalletteRaceTable *table, double along, double outward)
{
  MallettePoint at = follow (table->turned, along, outward);

  return mallette_race_table_at (table, at.x, at.y);
}

/* @patch is in squares along the lap, and in the board's units outward. */
static void
trace_patch (cairo_t *cr, const MalletteRaceTable *table, MalletteRect patch)
{
  int n_chords = (int) ceil (2 * patch.width);

  cairo_new_sub_path (cr);
  for (int i = 0; i <= 2 * n_chords + 1; i++) {
    gboolean back = i > n_chords;
    MallettePoint at = place (table,
                              patch.x + patch.width * (back ? 2 * n_chords + 1 - i : i) / n_chords,
                              patch.y + (back ? patch.height : 0));

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
}

static void
fill_patch (cairo_t *cr, const MalletteRaceTable *table, MalletteRect patch, guint32 colour)
{
  trace_patch (cr, table, patch);
  mallette_fill (cr, colour, 1);
}

static void
trace_lap (cairo_t *cr, const MalletteRaceTable *table, double outward)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * SQUARES_IN_LAP; i++) {
    MallettePoint at = place (table, i / 2.0, outward);

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
}

static void
draw_squares (MalletteScene *scene, const MalletteRaceTable *table)
{
  cairo_t *cr = scene->cr;

  trace_lap (cr, table, BAND / 2 + 1);
  mallette_stroke (cr, 0x2c5a26, 0.35, (2 * HALF_WIDTH + BAND + 6) * table->scale);
  trace_lap (cr, table, BAND / 2);
  mallette_stroke (cr, MALLETTE_CREAM, 1, (2 * HALF_WIDTH + BAND) * table->scale);

  for (int square = 1; square <= HORSE_RACE_GOAL; square++) {
    gboolean special = square % OBSTACLE_STRIDE == 0;

    fill_patch (cr, table, MALLETTE_RECT (square - 0.47, -HALF_WIDTH, 0.94, 2 * HALF_WIDTH),
                square % 2 ? 0xe9bd84 : 0xd9a366);
    if (special)
      fill_patch (cr, table, MALLETTE_RECT (square - 0.5, HALF_WIDTH, 1, BAND), MALLETTE_CRIMSON);
    mallette_draw_text (
      cr, place (table, square, HALF_WIDTH + BAND / 2 + 1),
      MALLETTE_STYLE (MAX (12 * table->scale, 10), special ? 0xffffff : 0x5a3a1c, .bold = TRUE),
      "%d", square);
  }

  for (int lane = 1; lane < scene->n_seats; lane++)
    trace_lap (cr, table, (2.0 * lane / scene->n_seats - 1) * HALF_WIDTH);
  mallette_stroke (cr, 0xffffff, 0.35, table->scale);
}

/* Each obstacle lies across the whole course. */
static void
draw_obstacles (cairo_t *cr, const MalletteRaceTable *table)
{
  static const guint32 grounds[] = { 0x5aa845, 0xf6e2bc, 0x4aa8e0, 0x7d5434, 0xffcd38 };
  enum {
    N_CLUMPS = 13,
    N_MARKS = 6
  };
  const double mark = 2 * HALF_WIDTH / N_MARKS;
  MallettePoint clumps[N_CLUMPS];

  for (guint i = 0; i < G_N_ELEMENTS (grounds); i++)
    fill_patch (cr, table,
                MALLETTE_RECT (OBSTACLE_STRIDE * (i + 1) - 0.5, -HALF_WIDTH, 1, 2 * HALF_WIDTH),
                grounds[i]);

  for (int i = 0; i < N_CLUMPS; i++)
    clumps[i] = place (table, HORSE_RACE_FENCE, 0.86 * HALF_WIDTH * (2.0 * i / (N_CLUMPS - 1) - 1));
  mallette_scenery_draw_hedge (cr, clumps, N_CLUMPS, 6.5 * table->scale);

  for (int i = 0; i < N_MARKS; i++) {
    double inner = i * mark - HALF_WIDTH, middle = inner + mark / 2;
    MallettePoint splash = place (table, HORSE_RACE_FALL + 0.15 * mallette_jitter (i, 0), middle);

    for (int pole = 0; pole < 2; pole++) {
      mallette_line (cr, place (table, HORSE_RACE_LEAP - 0.2 + 0.4 * pole, inner + 2),
                     place (table, HORSE_RACE_LEAP - 0.2 + 0.4 * pole, inner + mark - 2));
      mallette_stroke (cr, (i + pole) % 2 ? 0xd9363a : 0xffffff, 1, 5 * table->scale);
    }
    mallette_line (cr, place (table, HORSE_RACE_DITCH - 0.25 + 0.2 * (i % 2), middle),
                   place (table, HORSE_RACE_DITCH + 0.05 + 0.2 * (i % 2), middle));
    mallette_stroke (cr, 0xffffff, 0.85, 1.8 * table->scale);
    mallette_ellipse (cr, splash, 5.5 * table->scale, 3.8 * table->scale);
    mallette_fill (cr, 0x54361e, 1);
    mallette_line (cr, place (table, HORSE_RACE_SPRINT - 0.18, middle - 4.5),
                   place (table, HORSE_RACE_SPRINT + 0.2, middle));
    mallette_line (cr, place (table, HORSE_RACE_SPRINT - 0.18, middle + 4.5),
                   place (table, HORSE_RACE_SPRINT + 0.2, middle));
    mallette_stroke (cr, 0xe2581c, 1, 2.6 * table->scale);
  }
}

static void
draw_start_and_finish (MalletteScene *scene, const MalletteRaceTable *table)
{
  const int n_along = 3, n_across = 8;
  const double length = 2.0 / n_along, breadth = 2 * HALF_WIDTH / n_across;
  cairo_t *cr = scene->cr;

  for (int i = 0; i < n_along * n_across; i++)
    fill_patch (cr, table,
                MALLETTE_RECT (HORSE_RACE_GOAL - 0.5 + i / n_across * length,
                               -HALF_WIDTH + i % n_across * breadth, length, breadth),
                (i + i / n_across) % 2 ? MALLETTE_INK : 0xffffff);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteColour colour = scene->seats[seat].colour;
    guint32 rgb = mallette_colour_get_rgb (colour);
    double lane = 2 * HALF_WIDTH / scene->n_seats, inner = seat * lane - HALF_WIDTH;

    fill_patch (cr, table, MALLETTE_RECT (-1.45, inner + 1, 1.9, lane - 2), rgb);
    mallette_draw_mark (cr, colour, place (table, -0.5, inner + lane / 2), 14 * table->scale,
                        mallette_contrast (rgb));
  }
}

static void
draw_rails (cairo_t *cr, const MalletteRaceTable *table)
{
  const double height = 5 * table->scale;

  for (int post = 0; post < SQUARES_IN_LAP; post++) {
    MallettePoint at = place (table, post + 0.5, -HALF_WIDTH);

    mallette_line (cr, MALLETTE_POINT (at.x, at.y + 0.4 * height),
                   MALLETTE_POINT (at.x, at.y - height));
  }
  cairo_save (cr);
  cairo_translate (cr, 0, -0.6 * height);
  trace_lap (cr, table, -HALF_WIDTH);
  cairo_restore (cr);
  mallette_set_colour (cr, MALLETTE_SCENERY_OUTLINE, 0.55);
  cairo_set_line_width (cr, 4 * table->scale);
  cairo_stroke_preserve (cr);
  mallette_stroke (cr, 0xffffff, 1, 2.4 * table->scale);
}

/* The lawn, with the stripes that the mower leaves. */
static void
draw_turf (cairo_t *cr, const MalletteRaceTable *table, MalletteRect field)
{
  const int n_stripes = 15;

  mallette_scenery_draw_lawn (cr, field, table->scale, TURF);
  for (int i = 1; i < n_stripes; i += 2)
    mallette_rounded (cr, mallette_rect_cell (field, n_stripes, 1, i, 0), 0);
  mallette_fill (cr, 0xffffff, 0.1);
  mallette_draw_recess (cr, field, 7 * table->scale, 3);
}

static void
draw_board (MalletteScene *scene)
{
  static const MalletteSceneryThing things[] = {
    { "scenery/tree", { -212, -204 }, 46, 0x7cb83e },
    { "scenery/tree", { -256, -192 }, 68, MALLETTE_SCENERY_LEAVES },
    { "scenery/bush", { -274, -146 }, 28, 0xffffff },
    { "scenery/bush", { 192, -214 }, 30, 0xff9ec4 },
    { "scenery/cottage", { 254, -194 }, 64, 0x3f7fc4 },
    { "scenery/fir", { 274, -148 }, 34, 0x7cd08a },
    { "scenery/haystack", { -200, 212 }, 34 },
    { "scenery/barn", { -254, 192 }, 66 },
    { "scenery/sunflower", { 270, 152 }, 26 },
    { "scenery/pond", { 252, 194 }, 70 },
    { "scenery/bush", { 196, 215 }, 30, 0xffd23f },
    { NULL },
  };
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  cairo_t *cr = scene->cr;

  draw_turf (cr, &table, mallette_race_table_draw_frame (&table, scene, MALLETTE_WALNUT));
  draw_squares (scene, &table);
  draw_obstacles (cr, &table);
  draw_start_and_finish (scene, &table);
  draw_rails (cr, &table);
  mallette_race_table_draw_things (&table, cr, things);
  horse_race_draw_grandstand (
    cr, mallette_race_table_at (&table, table.turned ? -6 : 0, table.turned ? 0 : 10),
    (table.turned ? 140 : 184) * table.scale);

  for (int square = OBSTACLE_STRIDE; square <= HORSE_RACE_GOAL; square += OBSTACLE_STRIDE)
    mallette_race_table_draw_picture (
      &table, cr, horse_race_illustrate (square),
      follow (table.turned, square + (square == HORSE_RACE_GOAL ? 0.5 : 0), -HALF_WIDTH - 33), 50,
      0);
  mallette_race_track_draw_card (&table, cr);
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = {
    .length = LENGTH,
    .events = horse_race_events,
    .domain = GETTEXT_PACKAGE,
    .locate = locate,
    .side = 22,
    .paint = horse_race_paint_horse,
    .size = 58,
    .gallops = TRUE,
    .shortcut = HORSE_RACE_GOAL,
    .illustrate = horse_race_illustrate,
    .title = N_ ("Grande course de chevaux"),
  };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteHorseRaceView,
                      horse_race_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x1f5a5c,
                      MALLETTE_RACE_TABLE (LENGTH));
