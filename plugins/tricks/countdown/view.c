#include "kit/mallette-view.h"
#include "tricks/common/game.h"
#include "tricks/common/table.h"

#define DIAL_COUNTS 40

static const MalletteShape emblem[] = {
  { "M -22 -36 C -22 -12 -4 -8 -4 0 C -4 8 -22 12 -22 36 H 22 C 22 12 4 8 4 0 C 4 -8 22 -12 22 -36 "
    "Z",
    0xdcecf4, MALLETTE_TINT, 2.5 },
  { "M -15 -20 H 15 C 10 -11 2 -7 1 0 V 18 C 8 22 16 26 19 35 H -19 C -16 26 -8 22 -1 18 V 0 C -2 "
    "-7 -10 -11 -15 -20 Z",
    0xe0a92e },
  { "R -29 -44 58 9 3 R -29 35 58 9 3", MALLETTE_CHERRY, MALLETTE_WALNUT, 1.5 },
  { NULL },
};

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  if (table->deal->trump_suit == TRICKS_NONE)
    g_strlcpy (notice->title, _ ("Atout à choisir"), sizeof notice->title);
  /* Translators: %d is 5 or 10. */
  g_snprintf (notice->detail, sizeof notice->detail, _ ("Pli : −1, à cœur −2. Aucun : +%d"),
              table->deal->trump_suit == MALLETTE_HEARTS ? 10 : 5);
}

static MallettePoint
get_dial_point (MallettePoint centre, double radius, double count)
{
  double angle = 2 * G_PI * CLAMP (count, 0, DIAL_COUNTS - 1) / DIAL_COUNTS;

  return MALLETTE_POINT (centre.x + radius * sin (angle), centre.y - radius * cos (angle));
}

/* A stopwatch, with a hand for each seat that runs back to zero. */
static void
draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Tricks *game = table->game;
  MallettePoint centre = { table->right.x + 3, table->right.y + 6 };
  double radius = scene->tall ? 37 : 38;
  cairo_t *cr = scene->cr;

  if (table->is_reckoning)
    return;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (centre.x + 1, centre.y + 3), 1.1 * radius,
                              1.1 * radius);
  mallette_rounded (cr, mallette_rect_around (get_dial_point (centre, radius + 4, 0), 14, 10), 3);
  mallette_circle (cr, centre, radius);
  mallette_fill_lit (cr, 0xd9a842);
  mallette_stroke (cr, 0x6b4510, 0.8, 1);
  mallette_circle (cr, centre, radius - 4);
  mallette_fill (cr, MALLETTE_CREAM, 1);

  for (int count = 0; count < DIAL_COUNTS; count++) {
    mallette_line (cr, get_dial_point (centre, radius - 5, count),
                   get_dial_point (centre, radius - (count % 5 ? 7 : 9), count));
    mallette_stroke (cr, MALLETTE_INK, 0.8, 0.8);
    if (count % 10 == 0)
      mallette_draw_text (
        cr, get_dial_point (centre, radius - 16, count),
        MALLETTE_STYLE (11, count ? MALLETTE_INK : MALLETTE_CRIMSON, .bold = TRUE), "%d", count);
  }

  for (int seat = 0; seat < scene->n_seats; seat++) {
    int count = game->totals[seat] - (table->deal == &game->deal ? 0 : table->deal->gains[seat]);
    MallettePoint tip = get_dial_point (centre, radius - 1,
                                        count + 0.3 * (seat - (scene->n_seats - 1) / 2.0));

    mallette_line (cr, centre, tip);
    mallette_stroke (cr, mallette_colour_get_rgb (scene->seats[seat].colour), 0.9, 1.8);
    mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour,
                                                   .at = tip, .size = 12 });
  }
  mallette_circle (cr, centre, 3);
  mallette_fill (cr, MALLETTE_INK, 1);
}

static const TricksLook look = {
  0x3c4859,         emblem,      .has_stock = TRUE, .is_lowest_best = TRUE, .verdict = game_verdict,
  .notice = notice, .draw = draw
};

TRICKS_DEFINE_VIEW (MalletteCountdownView, look, mallette_tricks_refuse);
