/* What the two tierces put on the table: the dish of chips, and the choice to play or fold. */

#include "tierce.h"

void
mallette_tricks_tierce_notice (const TricksTable *table, TricksNotice *notice)
{
  const TricksDeal *deal = table->deal;

  if (deal->trump_suit == TRICKS_NONE)
    g_snprintf (notice->title, sizeof notice->title, _ ("Mise : %d"), deal->bid);

  if (deal == &table->game->deal && deal->n_served > 0)
    /* Translators: numbers of chips. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("Un pli vaut %d ; aucun coûte %d"),
                deal->pot / TIERCE_N_CARDS, TIERCE_PENALTY * deal->bid);
  else
    g_snprintf (
      notice->detail, sizeof notice->detail,
      g_dngettext (GETTEXT_PACKAGE, "%d jeton reste au pot", "%d jetons restent au pot", deal->pot),
      deal->pot);
}

static void
draw_dish (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  MallettePoint at = { table->right.x, table->right.y + 6 };
  double radius = table->room / 2;
  int pot = deal->pot;

  /* The pot is shared only once the last trick has been gathered. */
  if (table->is_gathering && deal != &table->game->deal)
    pot = ((const TricksDeal *) scene->before)->pot;

  mallette_draw_round_shadow (scene->cr, MALLETTE_POINT (at.x + 1, at.y + 4), 1.1 * radius,
                              1.1 * radius);
  mallette_circle (scene->cr, at, radius);
  mallette_fill_lit (scene->cr, 0xf3efe6);
  mallette_stroke (scene->cr, 0x5a5a66, 0.6, 1);
  mallette_circle (scene->cr, at, 0.89 * radius);
  mallette_stroke (scene->cr, 0x2b5c86, 1, 2.2);
  mallette_circle (scene->cr, at, 0.76 * radius);
  mallette_set_gradient (scene->cr, MALLETTE_POINT (at.x, at.y - radius), 0xc9c6c0,
                         MALLETTE_POINT (at.x, at.y + radius), 0xffffff);
  cairo_fill (scene->cr);
  mallette_scene_counters (
    scene, &(MalletteCounters){
             TRICKS_KEY_OWN, { at.x, at.y + 0.3 * radius }, 0.46 * radius, pot, MALLETTE_YELLOW });
  mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + radius + 6), 13, _ ("Pot : %d"), pot);
  mallette_scene_target (scene, TRICKS_TARGET_OWN,
                         mallette_rect_around (at, 2 * radius, 2 * radius), MALLETTE_GLOW_NONE,
                         _ ("Pot : %d"), pot);
}

void
mallette_tricks_tierce_draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;

  if (!table->is_reckoning)
    draw_dish (table);
  if (!mallette_scene_allows (scene, TRICKS_WORD (TRICKS_FOLD)))
    return;

  mallette_scene_prompt (scene,
                         _ ("Jouez-vous cette main ? Sans pli, elle vous coûtera %d jetons."),
                         TIERCE_PENALTY * table->deal->bid);
  mallette_tricks_offer_word (table, TRICKS_PLAY,
                              mallette_tricks_place_token (table, 0, 1, 0.2, 46), TRICKS_TOKEN_YES,
                              _ ("Je joue"));
  mallette_tricks_offer_word (table, TRICKS_FOLD,
                              mallette_tricks_place_token (table, 0, 1, 0.72, 46), TRICKS_TOKEN_NO,
                              _ ("Sans moi"));
}
