/* The tokens of the auction, and the contract picker. Values come from the cards seen, so the skat
 * can still change those of a hand game. */

#include "view.h"

#define PAGE_SHIFT 4 /* of the marks that say which page of higher bids is open */
#define PAGE_MASK (7 << PAGE_SHIFT)
#define PAGE_COLUMNS 8
#define PAGE_BIDS (2 * PAGE_COLUMNS)
#define AMBER 0x9a5b00

static MalletteCards
get_seen (const TricksTable *table)
{
  return mallette_skat_get_holding (table->deal, table->deal->turn);
}

static void
draw_game_sign (cairo_t *cr, int game, MallettePoint at, double size)
{
  for (int suit = 0; suit < MALLETTE_N_SUITS && game == SKAT_GRAND; suit++)
    mallette_draw_suit (cr, suit,
                        MALLETTE_POINT (at.x + (suit % 2 - 0.5) * 0.54 * size,
                                        at.y + ((suit == 1 || suit == 2) - 0.5) * 0.54 * size),
                        0.52 * size, mallette_suit_get_rgb (suit));

  if (game < MALLETTE_N_SUITS) {
    mallette_draw_suit (cr, game, at, size, mallette_suit_get_rgb (game));
  } else if (mallette_skat_is_null (game)) {
    mallette_ellipse (cr, at, 0.3 * size, 0.42 * size);
    mallette_stroke (cr, MALLETTE_PENCIL, 1, 0.13 * size);
  }
  if (game == SKAT_NULL_OUVERT) {
    mallette_circle (cr, at, 0.12 * size);
    mallette_fill (cr, MALLETTE_PENCIL, 1);
  }
}

/* What each game would be worth, as a player counts it before bidding. */
static void
draw_worth (const TricksTable *table, double down)
{
  MalletteScene *scene = table->scene;
  MalletteRect rect = mallette_rect_around (mallette_rect_at (table->tray, 0.5, down), 204, 44);
  g_autoptr (GString) name = g_string_new (NULL);

  mallette_tricks_draw_tile (scene->cr, rect, TRUE);
  for (SkatContract contract = { 0 }; contract.game <= SKAT_NULL; contract.game++) {
    MalletteRect cell = mallette_rect_cell (mallette_rect_inset (rect, 3), SKAT_NULL + 1, 1,
                                            contract.game, 0);
    int value = mallette_skat_get_value (contract, get_seen (table));

    draw_game_sign (scene->cr, contract.game, mallette_rect_at (cell, 0.5, 0.27), 17);
    mallette_draw_text (scene->cr, mallette_rect_at (cell, 0.5, 0.77),
                        MALLETTE_STYLE (14,
                                        value < table->deal->bid ? MALLETTE_CRIMSON : MALLETTE_INK,
                                        .bold = TRUE, .width = cell.width),
                        "%d", value);
    if (value < table->deal->bid) {
      mallette_line (scene->cr, mallette_rect_at (cell, 0.15, 0.9),
                     mallette_rect_at (cell, 0.85, 0.64));
      mallette_stroke (scene->cr, MALLETTE_CRIMSON, 0.8, 1.2);
    }
    mallette_add_sentence (name, "%s %d.", skat_get_game_name (contract.game), value);
  }

  /* Translators: %s is a list: "Clubs 36. Spades 33." */
  mallette_scene_target (scene, SKAT_TARGET_WORTH, rect, MALLETTE_GLOW_NONE,
                         _ ("Valeur de votre main : %s"), name->str);
}

static void
offer_on_page (MalletteScene *scene, MalletteMove move, int target, int page)
{
  mallette_scene_offer_gesture (
    scene, &(MalletteGesture){
             { target }, { move }, .mask = PAGE_MASK, .marks = (guint64) page << PAGE_SHIFT });
}

/* In a club any higher value may be bid: tabs open pages of them. */
static void
offer_jumps (const TricksTable *table, int open_page)
{
  MalletteScene *scene = table->scene;
  int n_bids = scene->n_moves - 1, n_pages = (n_bids + PAGE_BIDS - 1) / PAGE_BIDS;
  const MalletteMove *bids = scene->moves + 1;

  for (int i = 0; i < n_bids; i++) {
    int page = 1 + i / PAGE_BIDS, bid = TRICKS_VALUE (bids[i]);

    if (page == open_page)
      mallette_scene_token (
        scene, SKAT_TARGET_BID (bid),
        mallette_rect_inset (mallette_rect_cell (MALLETTE_RECT (table->tray.x, table->tray.y + 6,
                                                                table->tray.width, 100),
                                                 PAGE_COLUMNS, 2, i % PAGE_COLUMNS,
                                                 i % PAGE_BIDS / PAGE_COLUMNS),
                             2),
        TRICKS_TOKEN_YES, "%d", bid);
    offer_on_page (scene, bids[i], SKAT_TARGET_BID (bid), page);
  }

  for (int page = 1; page <= n_pages; page++) {
    MalletteRect tab = mallette_rect_around (
      mallette_rect_at (table->tray, 0.5 + (page - (n_pages + 1) / 2.0) * 0.19, 0.89), 60, 30);
    int first = TRICKS_VALUE (bids[(page - 1) * PAGE_BIDS]),
        last = TRICKS_VALUE (bids[MIN (page * PAGE_BIDS, n_bids) - 1]);

    mallette_rounded (scene->cr, tab, 8);
    mallette_fill (scene->cr, page == open_page ? MALLETTE_GOLD : 0x0c2418, 0.85);
    mallette_draw_text (scene->cr, mallette_rect_centre (tab),
                        MALLETTE_STYLE (12, page == open_page ? MALLETTE_INK : MALLETTE_CHALK,
                                        .width = tab.width - 6),
                        "%d–%d", first, last);
    mallette_scene_add_target (scene,
                               &(MalletteTarget){ SKAT_TARGET_PAGE (page), tab, .mask = PAGE_MASK,
                                                  .value = (guint64) page << PAGE_SHIFT },
                               _ ("Sauter à une enchère de %d à %d"), first, last);
  }
}

static void
prompt_call (const TricksTable *table, int bid)
{
  MalletteScene *scene = table->scene;
  const Skat *skat = (const Skat *) table->game;

  if (skat->stage == SKAT_ANSWERING)
    /* Translators: a player, then their bid. */
    mallette_scene_prompt (scene, _ ("%s vous annonce %d. Tenez-vous ?"),
                           scene->seats[mallette_skat_get_junior (skat)].name, table->deal->bid);
  else if (bid == 0)
    mallette_scene_prompt (scene, _ ("Il n’y a pas d’enchère plus haute : vous passez."));
  else if (skat->stage == SKAT_CALLING)
    /* Translators: a bid, then a player. */
    mallette_scene_prompt (scene, _ ("Annoncez %d à %s, ou passez."), bid,
                           scene->seats[skat->senior].name);
  else if (skat->stage == SKAT_LAST_CALL && skat->has_ramsch)
    mallette_scene_prompt (scene, _ ("Jouez à %d, ou passez : ce sera alors un ramsch."), bid);
  else if (skat->stage == SKAT_LAST_CALL)
    mallette_scene_prompt (scene, _ ("Les autres ont passé. Jouez-vous à %d ?"), bid);
  else
    mallette_scene_prompt (scene, _ ("Ouvrez les enchères à %d, ou passez."), bid);
}

static void
offer_calls (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  int page = (scene->marks & PAGE_MASK) >> PAGE_SHIFT,
      bid = scene->n_moves > 1 ? TRICKS_VALUE (scene->moves[1]) : 0;
  MalletteRect yes = mallette_rect_around (mallette_rect_at (table->tray, 0.5, 0.17), 98, 48),
               no = yes;

  yes.x -= 53;
  no.x += 53;
  prompt_call (table, bid);
  offer_on_page (scene, TRICKS_WORD (TRICKS_PASS), TRICKS_TARGET_WORD + TRICKS_PASS, 0);
  if (scene->n_moves > 1)
    offer_on_page (scene, scene->moves[1], SKAT_TARGET_NEXT_BID, 0);
  if (scene->n_moves > 2)
    offer_jumps (table, page);
  if (page > 0)
    return;

  if (scene->n_moves > 1)
    mallette_scene_token (scene, SKAT_TARGET_NEXT_BID, yes, TRICKS_TOKEN_YES,
                          bid ? "%d" : _ ("Oui, %d"), bid ? bid : table->deal->bid);
  mallette_scene_token (scene, TRICKS_TARGET_WORD + TRICKS_PASS, no, TRICKS_TOKEN_NO, _ ("Passe"));
  draw_worth (table, 0.56);
}

/* Why @contract may fall short of the bid, or NULL. */
static const char *
warn (SkatContract contract, MalletteCards seen, guint32 *colour)
{
  int matadors = mallette_skat_count_matadors (seen, contract.game);

  *colour = MALLETTE_CRIMSON;
  if (mallette_skat_get_value (contract, seen) < contract.bid)
    return _ ("sous l’enchère !");

  /* A jack in the skat would break the run of missing trumps. */
  *colour = AMBER;
  if (contract.is_hand && matadors < -1 &&
      mallette_skat_get_base (contract) * (1 + mallette_skat_get_level (contract, FALSE, FALSE)) <
        contract.bid)
    return _ ("gare au skat !");

  return NULL;
}

static void
offer_contract (const TricksTable *table,
                MalletteMove move,
                int target,
                MalletteRect rect,
                SkatContract contract,
                const char *name)
{
  MalletteScene *scene = table->scene;
  int value = mallette_skat_get_value (contract, get_seen (table)),
      matadors = mallette_skat_count_matadors (get_seen (table), contract.game);
  g_autofree char *count = matadors ? skat_describe_matadors (matadors)
                                    : g_strdup (_ ("aucun pli"));
  guint32 colour;
  const char *warning = warn (contract, get_seen (table), &colour);
  cairo_t *cr = scene->cr;

  mallette_tricks_draw_tile (cr, rect, mallette_scene_allows (scene, move));
  mallette_draw_text (cr, mallette_rect_at (rect, 0.5, 0.17),
                      MALLETTE_STYLE (13, .bold = TRUE, .width = rect.width - 6), "%s", name);
  draw_game_sign (cr, contract.game,
                  MALLETTE_POINT (rect.x + rect.width / 2 - 21, rect.y + 0.5 * rect.height), 23);
  mallette_draw_text (cr, MALLETTE_POINT (rect.x + rect.width / 2 - 5, rect.y + 0.5 * rect.height),
                      MALLETTE_STYLE (22, warning ? colour : MALLETTE_INK,
                                      .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = 38),
                      "%d", value);

  if (warning) {
    mallette_rounded (cr, MALLETTE_RECT (rect.x + 2, rect.y + rect.height - 20, rect.width - 4, 18),
                      6);
    mallette_fill (cr, colour, 1);
  }
  mallette_draw_text (cr, MALLETTE_POINT (rect.x + rect.width / 2, rect.y + rect.height - 11),
                      MALLETTE_STYLE (12, warning ? 0xffffff : 0x5a544c, .bold = warning != NULL,
                                      .width = rect.width - 8),
                      "%s", warning ? warning : count);

  mallette_scene_target (scene, target, rect, MALLETTE_GLOW_FRAME, "%s, %d, %s", name, value,
                         warning ? warning : count);
  mallette_scene_offer (scene, move, target);
}

static void
offer_games (const TricksTable *table, SkatContract contract)
{
  mallette_scene_prompt (table->scene, _ ("Choisissez votre jeu. Il doit valoir au moins %d."),
                         contract.bid);
  for (int game = 0; game < SKAT_N_GAMES; game++) {
    gboolean is_suit = game < MALLETTE_N_SUITS;
    MalletteRect rect = mallette_rect_cell (table->tray,
                                            is_suit ? MALLETTE_N_SUITS : SKAT_N_GAMES - SKAT_GRAND,
                                            2, game % MALLETTE_N_SUITS, !is_suit);

    contract.game = game;
    offer_contract (table, TRICKS_MOVE (SKAT_NAME, game), SKAT_TARGET_GAME (game),
                    mallette_rect_inset (rect, 3), contract, skat_get_game_name (game));
  }
}

static void
offer_announcements (const TricksTable *table, SkatContract contract)
{
  MalletteRect room = mallette_rect_around (mallette_rect_centre (table->tray), 260,
                                            table->tray.height);

  mallette_scene_prompt (
    table->scene,
    _ ("Promettez-vous 90 points (schneider), tous les plis (schwarz), ou tous à découvert ?"));
  for (int i = 0; i < SKAT_N_ANNOUNCEMENTS; i++) {
    contract.announcement = i;
    offer_contract (table, TRICKS_MOVE (SKAT_ANNOUNCE, i), SKAT_TARGET_ANNOUNCEMENT (i),
                    mallette_rect_inset (mallette_rect_cell (room, 2, 2, i % 2, i / 2), 3),
                    contract, skat_get_announcement_name (i));
  }
}

void
skat_offer_choices (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Skat *skat = (const Skat *) table->game;

  switch (skat->stage) {
  case SKAT_CHOOSING:
    mallette_scene_prompt (scene, _ ("Prenez le skat, ou jouez à la main sans le voir."));
    mallette_tricks_offer_word (table, SKAT_TAKE,
                                mallette_tricks_place_token (table, 0, 2, 0.95, 46),
                                TRICKS_TOKEN_YES, _ ("Je prends"));
    mallette_tricks_offer_word (table, SKAT_LEAVE,
                                mallette_tricks_place_token (table, 1, 2, 0.95, 46),
                                TRICKS_TOKEN_NO, _ ("À la main"));
    mallette_scene_offer (scene, TRICKS_WORD (SKAT_TAKE), SKAT_TARGET_SKAT);
    break;
  case SKAT_DISCARDING:
    mallette_scene_prompt (scene, table->deal->n_aside[scene->viewer]
                                    ? _ ("Écartez encore une carte.")
                                    : _ ("Écartez deux cartes : leurs points seront à vous."));
    draw_worth (table, 0.78);
    break;
  case SKAT_NAMING:
    offer_games (table, skat->contract);
    break;
  case SKAT_ANNOUNCING:
    offer_announcements (table, skat->contract);
    break;
  case SKAT_PLAYING:
    skat_offer_talk (table);
    break;
  default:
    offer_calls (table);
  }
}
