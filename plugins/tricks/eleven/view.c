#include "common/tricks/scene.h"
#include "kit/mallette-view.h"
#include "tricks/common/game.h"

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  g_strlcpy (notice->detail,
             table->deal->duty == TRICKS_FREE ? _ ("On n’est pas encore tenu de fournir")
                                              : _ ("Il faut maintenant fournir"),
             sizeof notice->detail);
}

/* A banner of the five honours, as a reminder. */
static void
paint_banner (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "eleven/banner", MALLETTE_POINT (0, 0), 1, 0);
  for (int i = 0; i <= MALLETTE_ACE - MALLETTE_TEN; i++) {
    /* The ace alone at the top, then two rows of two. */
    int row = (i + 1) / 2;
    MallettePoint at = { i == 0 ? 0 : i % 2 ? -0.095 : 0.095, -0.27 + 0.24 * row };

    mallette_draw_art (cr, game_setting.emblem, at, 0.22, MALLETTE_CREAM);
    mallette_draw_text (cr, at, MALLETTE_STYLE (0.1, .bold = TRUE), "%s",
                        mallette_rank_get_index (MALLETTE_ACE - i));
  }
}

static void
draw (const TricksTable *table)
{
  if (!table->is_reckoning)
    mallette_scene_piece (table->scene, &(MallettePiece){ paint_banner, .at = table->right,
                                                          .size = 1.75 * table->room });
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  int n_honours = mallette_cards_count (deal->won[seat] & TRICKS_HONOURS);

  g_snprintf (label, TRICKS_LABEL_SIZE,
              g_dngettext (GETTEXT_PACKAGE, "%d honneur", "%d honneurs", n_honours), n_honours);

  return deal->won[seat] & TRICKS_HONOURS;
}

static const TricksLook look = {
  &game_setting,    .has_chips = TRUE, .has_stock = TRUE, .verdict = game_verdict,
  .notice = notice, .draw = draw,      .count = count,
};

TRICKS_DEFINE_VIEW (MalletteElevenView, look, mallette_tricks_refuse);
