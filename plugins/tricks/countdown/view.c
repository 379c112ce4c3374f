#include "common/tricks/scene.h"
#include "kit/mallette-view.h"
#include "tricks/common/game.h"

#define DIAL_COUNTS 40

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

static void
paint_watch (cairo_t *cr, guint look)
{
  MallettePoint centre = { 0, 0 };

  mallette_draw_art (cr, "countdown/watch", centre, 1, 0);
  for (int count = 0; count < DIAL_COUNTS; count++) {
    mallette_line (cr, get_dial_point (centre, 0.43, count),
                   get_dial_point (centre, count % 5 ? 0.4 : 0.37, count));
    mallette_stroke (cr, MALLETTE_INK, 0.8, 0.011);
    if (count % 10 == 0)
      mallette_draw_text (
        cr, get_dial_point (centre, 0.26, count),
        MALLETTE_STYLE (0.15, count ? MALLETTE_INK : MALLETTE_CRIMSON, .bold = TRUE), "%d", count);
  }
}

/* A stopwatch, with a hand for each seat that runs back to zero. */
static void
draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  MallettePoint centre = { table->right.x, table->right.y + 12 };

  if (table->is_reckoning)
    return;

  mallette_scene_piece (scene, &(MallettePiece){ paint_watch, .at = centre, .size = table->room });
  for (int seat = 0; seat < scene->n_seats; seat++) {
    /* Hands at the same count are fanned out, so that each shows. */
    double spread = 0.9 * (seat - (scene->n_seats - 1) / 2.0);
    int count = mallette_tricks_get_count (table, seat), n_alike = 0;
    MallettePoint tip;

    for (int other = 0; other < scene->n_seats; other++)
      n_alike += mallette_tricks_get_count (table, other) == count;
    tip = get_dial_point (centre, 0.46 * table->room, count + (n_alike > 1 ? spread : 0));

    mallette_line (scene->cr, centre, tip);
    mallette_stroke (scene->cr, mallette_colour_get_rgb (scene->seats[seat].colour), 0.9, 1.8);
    mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour,
                                                   .at = tip, .size = 13 });
  }
  mallette_circle (scene->cr, centre, 3);
  mallette_fill (scene->cr, MALLETTE_INK, 1);
}

static const TricksLook look = {
  &game_setting,           .has_stock = TRUE, .is_lowest_best = TRUE,
  .verdict = game_verdict, .notice = notice,  .draw = draw,
};

TRICKS_DEFINE_VIEW (MalletteCountdownView, look, mallette_tricks_refuse);
