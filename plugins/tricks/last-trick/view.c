#include "common/tricks/scene.h"
#include "kit/mallette-view.h"
#include "tricks/common/game.h"

#define N_PLEATS 16

/* The tricks to go, the one on the table included. */
static int
count_left (const TricksTable *table)
{
  return MALLETTE_N_CARDS / table->game->n_seats - table->deal->n_gathered + table->is_gathering;
}

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  int left = count_left (table);

  if (left > 1)
    g_snprintf (notice->title, sizeof notice->title,
                g_dngettext (GETTEXT_PACKAGE, "Encore %d pli", "Encore %d plis", left), left);
  else
    g_strlcpy (notice->title, _ ("Le dernier !"), sizeof notice->title);
  g_snprintf (notice->detail, sizeof notice->detail,
              g_dngettext (GETTEXT_PACKAGE, "Sans atout. Il faut %d jeton.",
                           "Sans atout. Il faut %d jetons.", table->game->target),
              table->game->target);
}

/* The unusual order of the ranks, highest at the top. */
static void
draw_ladder (const TricksTable *table)
{
  cairo_t *cr = table->scene->cr;
  double step = table->scene->tall ? 19 : 23;
  MallettePoint centre = { table->left.x, table->left.y - 18 };
  MalletteRect ladder = mallette_rect_around (centre, 0.6 * table->room,
                                              (MALLETTE_N_RANKS + 0.5) * step);

  for (int side = 0; side < 2; side++) {
    MalletteRect rail = mallette_rect_around (mallette_rect_at (ladder, side, 0.5), 6,
                                              ladder.height);

    mallette_rounded (cr, rail, 3);
    mallette_fill_lit (cr, MALLETTE_OAK);
    mallette_stroke (cr, MALLETTE_WALNUT, 1, 1);
  }

  for (int rank = 0; rank < MALLETTE_N_RANKS; rank++) {
    int rung = MALLETTE_N_RANKS - table->deal->power[rank];
    MallettePoint at = { table->left.x, ladder.y + (rung + 0.75) * step };

    mallette_rounded (cr, mallette_rect_around (at, ladder.width + 2, step - 5), 3);
    mallette_fill_lit (
      cr, mallette_blend (MALLETTE_GOLD, MALLETTE_CREAM, rung / (MALLETTE_N_RANKS - 1.0)));
    mallette_stroke (cr, MALLETTE_WALNUT, 1, 1);
    mallette_draw_text (cr, at, MALLETTE_STYLE (0.64 * step, .bold = TRUE), "%s",
                        mallette_rank_get_index (rank));
  }
}

/* A rosette that bears the number @look. */
static void
paint_rosette (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "last-trick/tails", MALLETTE_POINT (0, 0), 1, 0);
  for (int i = 0; i < N_PLEATS; i++) {
    double angle = 2 * G_PI * i / N_PLEATS;

    mallette_circle (cr, MALLETTE_POINT (0.37 * sin (angle), 0.37 * cos (angle)), 0.12);
    mallette_fill_lit (cr, MALLETTE_CRIMSON);
    mallette_stroke (cr, 0x7c1218, 1, 0.012);
  }
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.31);
  mallette_fill_lit (cr, MALLETTE_CREAM);
  mallette_stroke (cr, MALLETTE_GOLD, 1, 0.06);
  mallette_draw_text (cr, MALLETTE_POINT (0, 0), MALLETTE_STYLE (0.38, .bold = TRUE), "%u", look);
}

static void
draw (const TricksTable *table)
{
  if (table->is_reckoning)
    return;

  draw_ladder (table);
  mallette_scene_piece (table->scene,
                        &(MallettePiece){ paint_rosette, count_left (table),
                                          .at = { table->right.x, table->right.y - 14 },
                                          .size = 0.86 * table->room });
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  MalletteCards last = 0;

  for (int i = 0; i < deal->last.n_cards; i++)
    last |= MALLETTE_CARD_BIT (deal->last.cards[i]);

  return deal->played[seat] & last;
}

static const TricksLook look = {
  &game_setting,    .has_chips = TRUE, .verdict = game_verdict,
  .notice = notice, .draw = draw,      .count = count,
};

TRICKS_DEFINE_VIEW (MalletteLastTrickView, look, mallette_tricks_refuse);
