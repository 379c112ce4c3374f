#include "kit/mallette-view.h"
#include "tricks/common/tierce.h"

static char *
role (const TricksTable *table, int seat)
{
  return table->deal->pushed >> seat & 1 ? g_strdup (_ ("Sans échange")) : NULL;
}

static void
draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  int stake = table->game->deal.bid;
  g_autofree char *label = NULL;
  /* Under a reckoning the two tokens lie side by side. */
  int across = table->is_reckoning;

  mallette_tricks_tierce_draw (table);
  if (!mallette_scene_allows (scene, TRICKS_WORD (TRICKS_PUSH)))
    return;

  /* Translators: %d is the new stake. */
  label = g_strdup_printf (_ ("Pousser à %d"), stake + TIERCE_STAKE);
  mallette_scene_prompt (scene, _ ("La mise est de %d. La poussez-vous, en renonçant à échanger ?"),
                         stake);
  mallette_tricks_offer_word (table, TRICKS_PUSH,
                              mallette_tricks_place_token (table, 0, 1 + across, 0.2, 44),
                              TRICKS_TOKEN_YES, label);
  mallette_tricks_offer_word (table, TRICKS_PASS,
                              mallette_tricks_place_token (table, across, 1 + across, 0.72, 44),
                              TRICKS_TOKEN_NO, _ ("Je passe"));
}

static const TricksLook look = {
  &game_setting,
  .has_chips = TRUE,
  .has_stock = TRUE,
  .verdict = game_verdict,
  .notice = mallette_tricks_tierce_notice,
  .draw = draw,
  .role = role,
};

TRICKS_DEFINE_VIEW (MalletteTiercePushedView, look, mallette_tricks_refuse);
