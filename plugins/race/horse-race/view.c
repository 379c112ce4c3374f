#include "horse-race.h"
#include "kit/mallette-view.h"
#include "race/common/scenery.h"
#include "race/common/track.h"

#define LENGTH 600
#define RADIUS 168.0
#define STRAIGHT 120.0
#define HALF_WIDTH 42.0
#define BAND 18.0 /* outside the sand, for the numbers */
#define LAP (2 * STRAIGHT + 2 * G_PI * RADIUS)
#define SQUARES_IN_LAP 63.0 /* the start is two squares long, and so is the finish */
#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape standing_legs[] = {
  { "M-20 12L-26 28L-22 43M16 12L20 28L17 43", 0, MALLETTE_TINT_DARK, 6 },
  { "M-27 10L-34 28L-32 44M22 10L32 24L27 37", 0, MALLETTE_TINT, 6.5 },
  { "M-23 44H-20M16 44H19M-33 45H-30M26 38L28 39", 0, MALLETTE_INK, 6 },
  { NULL },
};

static const MalletteShape running_legs[] = {
  { "M-20 12L-32 26L-44 33M16 12L32 22L42 33", 0, MALLETTE_TINT_DARK, 6 },
  { "M-27 8L-42 18L-55 22M22 8L40 13L53 21", 0, MALLETTE_TINT, 6.5 },
  { "M-45 34H-44M42 34H43M-56 22H-55M53 22H54", 0, MALLETTE_INK, 6.5 },
  { NULL },
};

static const MalletteShape horse[] = {
  { "M-33 -6C-46 -16 -48 2 -58 8C-44 14 -40 4 -33 2ZM33 -37C20 -36 14 -22 8 -10L20 -10Z", 0x3a2a20 },
  { "M-36 2C-36 -14 -18 -10 -6 -8C6 -8 14 -8 20 -20Q26 -32 33 -34L34 -43L40 -34L55 -17C57 -10 50 -8 46 -11"
    "L37 -16C32 -8 33 4 27 12C18 22 -8 18 -16 17C-28 20 -36 14 -36 2Z", MALLETTE_TINT, LINE, 1.8 },
  { "O41 -26 1.9", MALLETTE_INK },
  { NULL },
};

static const MalletteShape jockey[] = {
  { "R-21 -10 30 25 4", MALLETTE_TINT, 0xffffff, 1.8 },
  { "M-8 -19L8 -12", 0, 0xffffff, 8 },
  { "M9 -11L7 -1H12", 0, MALLETTE_INK, 5 },
  { "M-13 -20C-12 -34 0 -38 10 -36L12 -27L-3 -17Z", MALLETTE_TINT, LINE, 1.5 },
  { "M20 -22L48 -16", 0, LINE, 1.2 },
  { "M7 -31L12 -23L20 -23", 0, MALLETTE_TINT_DARK, 4.5 },
  { "O14 -41 7", 0xf6c9a0, LINE, 1.2 },
  { "M6 -41C5 -53 21 -53 21 -44L28 -42Z", MALLETTE_TINT, LINE, 1.2 },
  { NULL },
};

static const MalletteShape hedge[] = {
  { "M-42 34C-54 10 -40 -14 -26 -8C-20 -26 -2 -24 2 -14C14 -28 30 -20 30 -8C48 -12 52 16 42 34Z", 0x2f8a3c, 0x1f5c28, 2.5 },
  { "R-44 8 88 7 1 R-44 23 88 7 1 R-48 -20 7 58 2 R41 -20 7 58 2", 0xffffff, LINE },
  { NULL },
};

static const MalletteShape poles[] = {
  { "R-46 -32 9 70 2 R37 -32 9 70 2 R-40 -18 80 10 4 R-40 8 80 10 4", 0xffffff, LINE },
  { "M-28 -17h12v8h-12zM-6 -17h12v8h-12zM16 -17h12v8h-12zM-28 9h12v8h-12zM-6 9h12v8h-12zM16 9h12v8h-12z", 0xd9363a },
  { "M-42 -32V-50L-24 -43L-42 -37M42 -32V-50L58 -43L42 -37", 0xf5c429, LINE },
  { NULL },
};

static const MalletteShape ditch[] = {
  { "M-46 30L-34 -8H34L46 30Z", 0x58b4e8, 0xffffff, 4 },
  { "M-26 6q5 -5 10 0q5 5 10 0M2 18q5 -5 10 0q5 5 10 0", 0, 0xffffff, 2.5 },
  { "M-36 -8C-44 -30 -22 -34 -16 -24C-8 -36 8 -36 14 -24C24 -36 44 -28 36 -8Z", 0x2f8a3c, 0x1f5c28 },
  { NULL },
};

static const MalletteShape lost_cap[] = {
  { "E0 28 46 13", 0x8b5a33, LINE },
  { "M-28 22C-36 -22 22 -28 22 12L44 16L22 22Z", 0xd9363a, LINE, 2.5 },
  { "M-12 21Q-16 -4 -6 -12Q6 -2 6 21Z", 0xffffff },
  { "M-32 -40l3 8l8 1l-6 5l2 8l-7 -4l-7 4l2 -8l-6 -5l8 -1zM26 -44l3 8l8 1l-6 5l2 8l-7 -4l-7 4l2 -8l-6 -5l8 -1z",
    0xffd23f, LINE, 1.5 },
  { NULL },
};

static const MalletteShape horseshoe[] = {
  { "M-50 -14H-32M-54 2H-36M-48 18H-30", 0, 0xffffff, 5 },
  { "M-10 -36C-44 14 -10 40 12 40C34 40 66 14 34 -36L20 -28C44 10 24 24 12 24C0 24 -18 10 4 -28Z", 0xffcd38, LINE, 2.5 },
  { "O-9 -14 2.4 O-13 6 2.4 O-4 25 2.4 O33 -14 2.4 O37 6 2.4 O28 25 2.4", LINE },
  { NULL },
};

static const MalletteShape grandstand[] = {
  { "R-44 -16 88 44 1", 0x6a4a38, LINE, 1 },
  { "E-34 6 5 6 E-6 6 5 6 E22 6 5 6 E-13 19 5 6 E29 19 5 6", 0x2f78d6 },
  { "E-20 6 5 6 E35 6 5 6 E-27 19 5 6 E15 19 5 6", 0xf5c429 },
  { "E8 6 5 6 E-38 19 4 6 E1 19 5 6", 0xee7fb4 },
  { "O-34 -2 3.5 O-6 -2 3.5 O22 -2 3.5 O8 -2 3.5 O-27 11 3.5 O1 11 3.5 O29 11 3.5", 0xf6c9a0 },
  { "O-20 -2 3.5 O35 -2 3.5 O-13 11 3.5 O15 11 3.5 O-38 11 3.5", 0xb97d52 },
  { "R-46 20 92 11 1 R-46 -14 3 36 0 R43 -14 3 36 0", 0xfffaf0, LINE, 1 },
  { "M-50 -12L-38 -30H38L50 -12Z", 0xfffaf0, LINE, 1 },
  { "M-50 -12L-38 -30H-27L-36 -12ZM-21 -12L-16 -30H-5L-7 -12ZM7 -12L5 -30H16L21 -12ZM36 -12L27 -30H38L50 -12Z", 0xd9363a },
  { "M-30 -30V-42L-20 -38L-30 -35M0 -30V-44L10 -40L0 -37M30 -30V-42L40 -38L30 -35", 0xf5c429, LINE, 1 },
  { NULL },
};
/* clang-format on */

static const struct
{
  int square;
  const MalletteShape *picture;
  guint32 colour;
} obstacles[] = {
  { HORSE_RACE_FENCE, hedge, 0x4da24a },      { HORSE_RACE_LEAP, poles, 0xe8655c },
  { HORSE_RACE_DITCH, ditch, 0x58b4e8 },      { HORSE_RACE_FALL, lost_cap, 0x9a6a42 },
  { HORSE_RACE_SPRINT, horseshoe, 0xffcd38 },
};

static void
paint_horse (cairo_t *cr, guint look)
{
  static const guint32 coats[] = { 0xa9622f, 0xece6dc, 0x5d4436, 0xd9a55c };
  MalletteColour colour = look & 0xffff;
  guint32 coat = coats[colour % G_N_ELEMENTS (coats)], silks = mallette_colour_get_rgb (colour);
  double size = look & MALLETTE_RACE_LOOK_LEFT ? -1 : 1;
  MallettePoint at = { 0, -0.26 };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0, 0.18), 0.5, 0.12);
  mallette_draw_picture (cr, look & MALLETTE_RACE_LOOK_RUNNING ? running_legs : standing_legs, at,
                         size, coat);
  mallette_draw_picture (cr, horse, at, size, coat);
  mallette_draw_picture (cr, jockey, at, size, silks);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.08 * size, at.y + 0.035), 0.17,
                      mallette_contrast (silks));
}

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
                 4 + ((seat + 0.5) / scene->n_seats - 0.5) * 2 * HALF_WIDTH);
}

static MallettePoint
place (const MalletteRaceTable *table, double along, double outward)
{
  MallettePoint at = follow (table->turned, along, outward);

  return mallette_race_table_at (table, at.x, at.y);
}

static void
fill_patch (cairo_t *cr, const MalletteRaceTable *table, MalletteRect patch, guint32 colour)
{
  for (int i = 0; i < 8; i++) {
    MallettePoint at = place (table, patch.x + patch.width * (i < 4 ? i : 7 - i) / 3,
                              patch.y + (i < 4 ? 0 : patch.height));

    cairo_line_to (cr, at.x, at.y);
  }
  cairo_close_path (cr);
  mallette_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (colour, -0.2), 0.7, 0.6);
}

static void
draw_course (MalletteScene *scene, const MalletteRaceTable *table)
{
  cairo_t *cr = scene->cr;

  for (int square = 1; square <= HORSE_RACE_GOAL; square++) {
    gboolean special = square % 10 == 0;
    guint32 sand = square % 2 ? 0xedd3a0 : 0xe2c088;

    if (special && square < HORSE_RACE_GOAL)
      sand = obstacles[square / 10 - 1].colour;
    fill_patch (cr, table, MALLETTE_RECT (square - 0.5, -HALF_WIDTH, 1, 2 * HALF_WIDTH), sand);
    fill_patch (cr, table, MALLETTE_RECT (square - 0.5, HALF_WIDTH, 1, BAND),
                special ? MALLETTE_CRIMSON : MALLETTE_CREAM);
    mallette_draw_text (
      cr, place (table, square, HALF_WIDTH + BAND / 2 + 0.5),
      MALLETTE_STYLE (MAX (12 * table->scale, 10), special ? 0xffffff : 0x6a4a28, .bold = TRUE),
      "%d", square);
  }

  for (int i = 0; i < 3 * 10; i++)
    fill_patch (cr, table,
                MALLETTE_RECT (HORSE_RACE_GOAL - 0.5 + i / 10 * 2 / 3.0,
                               -HALF_WIDTH + i % 10 * HALF_WIDTH / 5, 2 / 3.0, HALF_WIDTH / 5),
                (i + i / 10) % 2 ? MALLETTE_INK : 0xffffff);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteColour colour = scene->seats[seat].colour;
    double lane = 2 * HALF_WIDTH / scene->n_seats, inner = seat * lane - HALF_WIDTH;

    fill_patch (cr, table, MALLETTE_RECT (-1.5, inner, 2, lane),
                mallette_shade (mallette_colour_get_rgb (colour), 0.3));
    mallette_draw_mark (cr, colour, place (table, -0.5, inner + lane / 2), 14 * table->scale,
                        0xffffff);
  }

  for (int side = -1; side <= 1; side += 2) {
    for (int i = 0; i <= 3 * SQUARES_IN_LAP; i++) {
      MallettePoint at = place (table, i / 3.0, side * HALF_WIDTH);

      cairo_line_to (cr, at.x, at.y);
    }
    mallette_set_colour (cr, LINE, 0.6);
    cairo_set_line_width (cr, 4.5 * table->scale);
    cairo_stroke_preserve (cr);
    mallette_stroke (cr, 0xffffff, 1, 2.8 * table->scale);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  cairo_t *cr = scene->cr;

  mallette_race_draw_lawn (cr, mallette_race_table_draw_frame (&table, scene, MALLETTE_OAK),
                           table.scale, 0x74bd52);
  draw_course (scene, &table);

  for (guint i = 0; i < G_N_ELEMENTS (obstacles); i++)
    mallette_race_table_draw_picture (&table, cr, obstacles[i].picture,
                                      follow (table.turned, obstacles[i].square, -HALF_WIDTH - 31),
                                      48, 0);
  mallette_race_table_draw_picture (&table, cr, mallette_race_trophy,
                                    follow (table.turned, HORSE_RACE_GOAL + 0.5, -HALF_WIDTH - 28),
                                    44, 0);
  mallette_race_table_draw_picture (&table, cr, grandstand, MALLETTE_POINT (0, 6),
                                    table.turned ? 128 : 150, 0);

  for (int corner = 0; corner < 4; corner++) {
    double x = corner % 2 ? 1 : -1, y = corner / 2 ? 1 : -1;

    mallette_race_table_draw_picture (&table, cr,
                                      corner == 2   ? mallette_race_barn
                                      : corner == 1 ? mallette_race_pond
                                                    : mallette_race_tree,
                                      MALLETTE_POINT (252 * x, 192 * y), 70, 0);
    mallette_race_table_draw_picture (&table, cr, mallette_race_flower,
                                      MALLETTE_POINT (196 * x, 214 * y), 24,
                                      corner % 3 ? 0xee7fb4 : 0xffffff);
  }
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = { LENGTH,          horse_race_events,
                                           locate,          22,
                                           paint_horse,     54,
                                           .gallops = TRUE, .shortcut = HORSE_RACE_GOAL };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteHorseRaceView,
                      horse_race_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_RACE_TABLE (LENGTH));
