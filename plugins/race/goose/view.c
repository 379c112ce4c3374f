#include "kit/mallette-view.h"
#include "pictures.h"
#include "race/common/track.h"

/* The spiral is made of straights and half circles, and each lap lies one pitch inside the last. */
#define LENGTH 600
#define PITCH 59.0
#define RADIUS 196.0
#define LEFT (-89.0)
#define RIGHT 60.0
#define SPIRAL (6 * (RIGHT - LEFT) + G_PI * (5 * RADIUS - 5 * PITCH))
#define SQUARE (SPIRAL / (GOOSE_GOAL - 1))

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
    return MALLETTE_POINT (LEFT - 24 - 31 * seat, RADIUS + 4);
  if (square == GOOSE_GOAL)
    return MALLETTE_POINT (LEFT - 34, -22);

  return follow (square - 0.5, 0);
}

static MallettePoint
place (const MalletteRaceTable *table, double along, double outward)
{
  MallettePoint at = follow (along, outward);

  return mallette_race_table_at (table, at.x, at.y);
}

static void
trace_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  for (int i = 0; i < 14; i++) {
    MallettePoint at = place (table, square - 1 + (i < 7 ? i : 13 - i) / 6.0,
                              (i < 7 ? 0.5 : -0.5) * PITCH);

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
}

static void
draw_square (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  const MalletteShape *picture = goose_is_on (square) ? goose_bird : goose_pictures[square];
  guint32 colour = goose_is_on (square)            ? 0xa9dcf5
                   : goose_events[square].sentence ? 0xffdf7e
                   : square % 2                    ? 0xfdf6e3
                                                   : 0xf7e8c8;
  gboolean leftward = place (table, square, 0).x < place (table, square - 1, 0).x - 1;
  double scale = table->scale;

  trace_square (cr, table, square);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, 0xb08a56, 1, scale);

  if (!picture) {
    mallette_draw_text (cr, place (table, square - 0.5, 0),
                        MALLETTE_STYLE (21 * scale, 0x7a5632, .bold = TRUE), "%d", square);
    return;
  }

  mallette_draw_picture (cr, picture, place (table, square - 0.5, -3),
                         (leftward && goose_is_on (square) ? -42 : 42) * scale, 0);
}

/* Geese have red numbers and events yellow ones. */
static void
draw_number (cairo_t *cr, const MalletteRaceTable *table, int square)
{
  MallettePoint at = place (table, square - 0.8, 0.37 * PITCH);
  guint32 colour = goose_is_on (square)            ? MALLETTE_CRIMSON
                   : goose_events[square].sentence ? 0xffc61a
                                                   : MALLETTE_CREAM;
  double size = MAX (10.5 * table->scale, 9);

  mallette_circle (cr, at, 0.85 * size);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, MALLETTE_RACE_OUTLINE, 0.8, 0.8);
  mallette_draw_text (cr, at, MALLETTE_STYLE (size, mallette_contrast (colour), .bold = TRUE), "%d",
                      square);
}

/* The last square is the whole heart of the spiral, where the sun rises. */
static void
draw_dawn (cairo_t *cr, const MalletteRaceTable *table)
{
  static const MalletteShape hills[] = {
    { "M-50 6Q-30 -2 -10 8Q15 14 50 4V60H-50Z", 0x8fce62 },
    { "M-50 15Q-20 7 6 13Q30 18 50 11V60H-50Z", 0x5cae48 },
    { NULL },
  };
  MallettePoint centre = mallette_race_table_at (table, -28, -4);
  double scale = table->scale, drop = table->turned ? 45 * scale : 0;

  cairo_save (cr);
  mallette_rounded (cr,
                    mallette_rect_around (centre, (table->turned ? 190 : 330) * scale,
                                          (table->turned ? 330 : 190) * scale),
                    60 * scale);
  cairo_clip (cr);
  mallette_set_gradient (cr, MALLETTE_POINT (0, centre.y - 80 * scale - drop), 0x8ecdf5,
                         MALLETTE_POINT (0, centre.y + 15 * scale + drop), 0xffd9a0);
  cairo_paint (cr);
  mallette_draw_picture (cr, mallette_race_sun,
                         MALLETTE_POINT (centre.x, centre.y + drop - 2 * scale), 86 * scale, 0);
  mallette_draw_picture (cr, hills, MALLETTE_POINT (centre.x, centre.y + drop), 330 * scale, 0);
  cairo_restore (cr);
  mallette_race_table_draw_picture (table, cr, goose_rooster, MALLETTE_POINT (58, 2), -62, 0);
  mallette_draw_text (cr, mallette_race_table_at (table, LEFT - 34, -22),
                      MALLETTE_STYLE (36 * scale, MALLETTE_CRIMSON, .bold = TRUE), "%d",
                      GOOSE_GOAL);
}

static void
draw_farm (MalletteScene *scene, const MalletteRaceTable *table)
{
  static const struct
  {
    const MalletteShape *picture;
    MallettePoint at;
    double size;
    guint32 tint;
  } things[] = {
    { mallette_race_barn, { -248, 172 }, 76 },
    { mallette_race_tree, { -260, -196 }, 60 },
    { mallette_race_flower, { -216, -212 }, 24, 0xee7fb4 },
    { mallette_race_tree, { 250, -188 }, 76 },
    { mallette_race_butterfly, { 190, -211 }, 24, 0xf07f23 },
    { mallette_race_flower, { 275, -128 }, 24, 0xffffff },
    { mallette_race_pond, { 242, 198 }, 88 },
    { mallette_race_flower, { 273, 135 }, 28, 0xd9363a },
    { mallette_race_flower, { 180, 212 }, 22, 0x8e4cc0 },
    { goose_bird, { -274, 104 }, 28 },
  };
  cairo_t *cr = scene->cr;
  MallettePoint from = mallette_race_table_at (table, LEFT, RADIUS),
                to = mallette_race_table_at (table, LEFT - 110, RADIUS);

  mallette_line (cr, from, to);
  mallette_stroke (cr, 0xe8cf9a, 1, PITCH * table->scale);
  for (guint i = 0; i < G_N_ELEMENTS (things); i++)
    mallette_race_table_draw_picture (table, cr, things[i].picture, things[i].at, things[i].size,
                                      things[i].tint);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MallettePoint at = locate (scene, seat, 0);
    MalletteColour colour = scene->seats[seat].colour;

    at = mallette_race_table_at (table, at.x, at.y);
    mallette_circle (cr, at, 13 * table->scale);
    mallette_fill (cr, mallette_colour_get_rgb (colour), 0.85);
    mallette_draw_mark (cr, colour, at, 13 * table->scale, MALLETTE_CREAM);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  cairo_t *cr = scene->cr;

  mallette_race_draw_lawn (cr, mallette_race_table_draw_frame (&table, scene, MALLETTE_OAK),
                           table.scale, 0x86c556);
  draw_farm (scene, &table);
  draw_dawn (cr, &table);
  for (int square = 1; square < GOOSE_GOAL; square++)
    draw_square (cr, &table, square);

  /* One wall winds between the laps; the last lap needs another, inside it. */
  for (int side = 1; side >= -1; side -= 2) {
    for (int i = 0; i <= 6 * (GOOSE_GOAL - 1); i++) {
      MallettePoint at = place (&table, i / 6.0, side * PITCH / 2);

      cairo_line_to (cr, at.x, at.y);
    }
    mallette_stroke (cr, 0x8a4a24, 1, 3.6 * table.scale);
  }

  for (int square = 1; square < GOOSE_GOAL; square++) {
    if (goose_events[square].name)
      draw_number (cr, &table, square);
  }
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = { LENGTH, goose_events,  locate, 48, mallette_paint_pawn,
                                           34,     .shortcut = 13 };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteGooseView,
                      goose_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_RACE_TABLE (LENGTH));
