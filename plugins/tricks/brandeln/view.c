#include "brandeln.h"
#include "kit/mallette-view.h"
#include "tricks/common/table.h"

static const MalletteShape emblem[] = {
  { "M 2 -48 C 6 -26 34 -14 34 14 C 34 34 18 46 0 46 C -18 46 -34 34 -34 14 C -34 0 -26 -8 -22 -20 "
    "C -18 -12 -14 -8 -10 -6 C -14 -22 -8 -38 2 -48 Z",
    0xd9481c, 0x8c2410, 2 },
  { "M 4 -16 C 8 0 21 8 21 23 C 21 36 11 43 0 43 C -11 43 -21 36 -21 23 C -21 8 -2 2 4 -16 Z",
    0xf59a23 },
  { "M 0 12 C 4 20 10 24 10 32 C 10 44 -10 44 -10 32 C -10 24 -3 20 0 12 Z", 0xffe27a },
  { NULL },
};

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  const TricksDeal *deal = table->deal;

  if (deal->trump_suit == TRICKS_NONE)
    g_strlcpy (notice->title, _ ("Enchères"), sizeof notice->title);
  if (deal->bid)
    /* Translators: a player, then 3 to 6. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("%s s’engage à faire %d plis"),
                table->scene->seats[deal->soloist].name, deal->bid);
  else
    g_strlcpy (notice->detail, _ ("À l’atout, valet et sept dominent"), sizeof notice->detail);
}

static const char *
role (const TricksTable *table, int seat)
{
  return seat == table->deal->soloist ? _ ("Soliste") : NULL;
}

static void
offer_bids (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  gboolean may_hold = mallette_scene_allows (scene, TRICKS_WORD (TRICKS_HOLD));

  mallette_scene_prompt (scene, _ ("Combien de plis ferez-vous, en choisissant l’atout ?"));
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

  mallette_tricks_offer_word (table, TRICKS_HOLD,
                              mallette_tricks_place_token (table, 0, 2, 0.9, 44), TRICKS_TOKEN_YES,
                              _ ("Je tiens"));
  mallette_tricks_offer_word (table, TRICKS_PASS,
                              mallette_tricks_place_token (table, may_hold, 1 + may_hold, 0.9, 44),
                              TRICKS_TOKEN_NO, _ ("Je passe"));
}

/* A flame for each trick bid, lit as the soloist takes it. */
static void
draw (const TricksTable *table)
{
  const TricksDeal *deal = table->deal;
  cairo_t *cr = table->scene->cr;

  if (mallette_scene_allows (table->scene, TRICKS_WORD (TRICKS_PASS)))
    offer_bids (table);

  for (int i = 0; i < deal->bid && deal->phase == TRICKS_PLAYING && !table->is_reckoning; i++) {
    MallettePoint at = i % 2 ? table->right : table->left;

    at.y += (i / 2 - (deal->bid - 1 - i % 2) / 2 / 2.0) * 0.72 * table->size;
    mallette_circle (cr, at, 0.33 * table->size);
    mallette_fill (cr, 0, 0.25);
    mallette_circle (cr, at, 0.33 * table->size);
    mallette_stroke (cr, MALLETTE_GOLD, 0.5, 1.2);
    if (i < deal->n_tricks[deal->soloist])
      mallette_draw_picture (cr, emblem, at, 0.52 * table->size, 0);
    else
      mallette_draw_text (
        cr, at, MALLETTE_STYLE (0.28 * table->size, MALLETTE_GOLD, 0.6, .bold = TRUE), "%d", i + 1);
  }
}

static const char *
refuse (MalletteScene *scene, int from, int to)
{
  if (to > TRICKS_TARGET_OWN && to <= TRICKS_TARGET_OWN + BRANDELN_HIGHEST_BID)
    return scene->rules->refusal (scene->state, TRICKS_MOVE (TRICKS_BID, to - TRICKS_TARGET_OWN));

  return mallette_tricks_refuse (scene, from, to);
}

static const TricksLook look = { 0x7a4520,          emblem,
                                 .has_chips = TRUE, .verdict = game_verdict,
                                 .notice = notice,  .draw = draw,
                                 .role = role };

TRICKS_DEFINE_VIEW (MalletteBrandelnView, look, refuse);
