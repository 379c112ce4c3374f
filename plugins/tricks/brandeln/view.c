#include "brandeln.h"
#include "common/tricks/scene.h"
#include "kit/mallette-view.h"

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  const TricksDeal *deal = table->deal;

  if (deal->trump_suit == TRICKS_NONE &&
      (deal->bid != BRANDELN_BETTEL || deal->phase == TRICKS_TALKING))
    g_strlcpy (notice->title, _ ("Enchères"), sizeof notice->title);
  if (deal->bid == BRANDELN_BETTEL)
    /* Translators: %s is a player. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("%s s’engage à ne faire aucun pli"),
                table->scene->seats[deal->soloist].name);
  else if (deal->bid)
    /* Translators: a player, then 3 to 7. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("%s s’engage à faire %d plis"),
                table->scene->seats[deal->soloist].name, brandeln_count_tricks (deal->bid));
  else
    g_strlcpy (notice->detail, _ ("À l’atout, valet et sept dominent"), sizeof notice->detail);
}

static char *
role (const TricksTable *table, int seat)
{
  return seat == table->deal->soloist && table->deal->phase != TRICKS_TALKING
           ? g_strdup (_ ("Soliste"))
           : NULL;
}

static void
offer_words (const TricksTable *table)
{
  static const struct
  {
    int verb;
    const char *label;
  } words[] = { { TRICKS_BETTEL, N_ ("Bettel") },
                { TRICKS_MORD, N_ ("Mord") },
                { TRICKS_HOLD, N_ ("Je tiens") },
                { TRICKS_PASS, N_ ("Je passe") } };
  guint allowed = 0;
  int index = 0;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    allowed |= (guint) mallette_scene_allows (table->scene, TRICKS_WORD (words[i].verb)) << i;

  MALLETTE_FOR_EACH_BIT (i, allowed)
    mallette_tricks_offer_word (
      table, words[i].verb,
      mallette_tricks_place_token (table, index++, __builtin_popcount (allowed), 0.9, 44),
      words[i].verb == TRICKS_PASS ? TRICKS_TOKEN_NO : TRICKS_TOKEN_YES, _ (words[i].label));
}

static void
offer_bids (const TricksTable *table)
{
  MalletteScene *scene = table->scene;

  mallette_scene_prompt (scene, "%s",
                         scene->n_moves == 1
                           ? _ ("Il ne reste aucune annonce plus haute : vous passez.")
                           : _ ("Combien de plis ferez-vous, en choisissant l’atout ?"));
  for (int bid = BRANDELN_LOWEST_BID; bid <= BRANDELN_HIGHEST_BID; bid++) {
    MalletteRect rect = mallette_tricks_place_token (table, bid - BRANDELN_LOWEST_BID, 4, 0.06, 84);

    mallette_tricks_draw_tile (scene->cr, rect, bid > table->deal->bid);
    mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.5, 0.36),
                        MALLETTE_STYLE (38, 0x8c2410, .bold = TRUE), "%d", bid);
    mallette_draw_text (
      scene->cr, mallette_rect_at (rect, 0.5, 0.8), MALLETTE_STYLE (13, .width = rect.width - 6),
      g_dngettext (GETTEXT_PACKAGE, "%d jeton", "%d jetons", BRANDELN_PRICE (bid)),
      BRANDELN_PRICE (bid));
    mallette_scene_target (scene, TRICKS_TARGET_OWN + bid, rect, MALLETTE_GLOW_FRAME,
                           g_dngettext (GETTEXT_PACKAGE, "%d pli", "%d plis", bid), bid);
    mallette_scene_offer (scene, TRICKS_MOVE (TRICKS_BID, bid), TRICKS_TARGET_OWN + bid);
  }

  offer_words (table);
}

/* Its look is whether it burns. */
static void
paint_candle (cairo_t *cr, guint look)
{
  if (look)
    mallette_tricks_draw_glow (cr, MALLETTE_POINT (0, -0.32), 0.6, 0.9);
  mallette_draw_art (cr, "brandeln/candle", MALLETTE_POINT (0, 0), 1, look ? 0xfff0cc : 0xc4b494);
  if (look)
    mallette_draw_art (cr, game_setting.emblem, MALLETTE_POINT (0, -0.35), 0.3, 0);
}

/* A candle for each trick bid, lit as the soloist takes it. */
static void
draw (const TricksTable *table)
{
  const TricksDeal *deal = table->deal;
  int n_candles = brandeln_count_tricks (deal->bid), n_left = (n_candles + 1) / 2;

  if (mallette_scene_allows (table->scene, TRICKS_WORD (TRICKS_PASS)))
    offer_bids (table);

  for (int i = 0; i < n_candles && deal->phase == TRICKS_PLAYING && !table->is_reckoning; i++) {
    gboolean on_left = i < n_left;
    int count = on_left ? n_left : n_candles - n_left;
    double place = (on_left ? i : i - n_left) - (count - 1) / 2.0;
    MallettePoint at = on_left ? table->left : table->right;

    at.x += place * table->room / MAX (count, 2.4);
    mallette_scene_piece (table->scene,
                          &(MallettePiece){ paint_candle, i < deal->n_tricks[deal->soloist],
                                            .at = at, .size = 0.95 * table->room });
  }
}

static const char *
refuse (MalletteScene *scene, int from, int to)
{
  if (to > TRICKS_TARGET_OWN && to <= TRICKS_TARGET_OWN + BRANDELN_HIGHEST_BID)
    return scene->rules->refusal (scene->state, TRICKS_MOVE (TRICKS_BID, to - TRICKS_TARGET_OWN));

  return mallette_tricks_refuse (scene, from, to);
}

static const TricksLook look = {
  &game_setting,    .has_chips = TRUE, .verdict = game_verdict,
  .notice = notice, .draw = draw,      .role = role,
};

TRICKS_DEFINE_VIEW (MalletteBrandelnView, look, refuse);
