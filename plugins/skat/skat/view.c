#include "view.h"

#include "kit/mallette-view.h"

/* The contract on the table, once its game has been named; else NULL. */
static const SkatContract *
get_contract (const TricksTable *table)
{
  const Skat *skat = (const Skat *) table->game;

  if (table->deal != &skat->table.deal)
    return &skat->results[table->deal->number].contract;

  return skat->stage > SKAT_NAMING ? &skat->contract : NULL;
}

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  const SkatContract *contract = get_contract (table);
  const TricksDeal *deal = table->deal;
  const char *name = table->scene->seats[deal->soloist == TRICKS_NONE ? 0 : deal->soloist].name;
  g_autofree char *text = NULL;

  if (!contract) {
    g_snprintf (notice->title, sizeof notice->title,
                deal->bid ? _ ("Enchère : %d") : _ ("Enchères"), deal->bid);
    /* Translators: %s is the declarer. */
    g_snprintf (notice->detail, sizeof notice->detail,
                deal->soloist == TRICKS_NONE ? _ ("Qui jouera seul contre deux ?")
                                             : _ ("%s prépare son jeu"),
                name);
    return;
  }

  text = skat_describe_contract (*contract);
  g_snprintf (notice->title, sizeof notice->title, contract->n_doublings ? "%s ×%d" : "%s",
              contract->is_ramsch ? text : skat_get_game_name (contract->game),
              1 << contract->n_doublings);
  if (contract->is_ramsch)
    g_strlcpy (notice->detail, _ ("Prenez le moins de points possible"), sizeof notice->detail);
  else if (contract->is_hand)
    /* Translators: the declarer, the bid, the contract. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("%s, à %d : %s"), name, contract->bid,
                text);
  else
    /* Translators: the declarer, then the bid. */
    g_snprintf (notice->detail, sizeof notice->detail, _ ("%s joue, à %d"), name, contract->bid);

  if (contract->game >= SKAT_GRAND)
    notice->card = MALLETTE_CARD (contract->game == SKAT_GRAND ? MALLETTE_JACK : MALLETTE_SEVEN,
                                  MALLETTE_CLUBS);
}

static char *
role (const TricksTable *table, int seat)
{
  /* Translators: forehand, middlehand and rearhand. */
  static const char *const places[SKAT_PLAYERS] = { N_ ("Première main"), N_ ("Deuxième main"),
                                                    N_ ("Dernière main") };
  int highest = ((const Skat *) table->game)->highest[seat];
  const SkatContract *contract = get_contract (table);
  int n_doublings = contract ? contract->n_doublings : 0;

  if (seat == table->deal->soloist)
    return g_strdup (n_doublings > 1 ? _ ("Déclarant, re") : _ ("Déclarant"));
  if (n_doublings && seat == contract->doubler)
    return g_strdup (_ ("Kontra"));

  for (int place = 0; place < SKAT_PLAYERS && table->deal->phase == TRICKS_TALKING; place++) {
    if (seat == mallette_skat_get_player (table->game, table->deal, place))
      return g_strdup (_ (places[place]));
  }

  /* How far a defender went tells much about their jacks. */
  return highest > 0 && table->deal == &table->game->deal
           ? g_strdup_printf (_ ("Enchère : %d"), highest)
           : NULL;
}

static MalletteCards
raise_found (const TricksTable *table)
{
  const Skat *skat = (const Skat *) table->game;

  return skat->stage == SKAT_DISCARDING ? skat->found : 0;
}

static char *
quote (const TricksTable *table, int seat)
{
  const Skat *skat = (const Skat *) table->game;
  const TricksDeal *deal = table->deal;
  int verb = TRICKS_VERB (deal->said[seat]);

  if (skat->stage > SKAT_CHOOSING && (seat != deal->soloist || deal->shown))
    return NULL;

  switch (verb) {
  case TRICKS_BID:
    /* Translators: a bid, put as a question to another player. */
    return g_strdup_printf (skat->stage == SKAT_ANSWERING && seat != skat->senior ? _ ("%d ?")
                                                                                  : "%d",
                            TRICKS_VALUE (deal->said[seat]));
  case TRICKS_HOLD:
    /* Translators: the answer to a bid, which is %d. */
    return g_strdup_printf (_ ("Oui, %d"), skat->highest[seat]);
  case SKAT_TAKE:
    return g_strdup (_ ("Je prends"));
  case SKAT_LEAVE:
    return g_strdup (_ ("À la main"));
  case SKAT_NAME:
  case SKAT_ANNOUNCE:
    return skat_describe_contract (skat->contract);
  default:
    return mallette_tricks_quote (deal, seat);
  }
}

static char *
label (const TricksTable *table, int number)
{
  const SkatResult *result = &((const Skat *) table->game)->results[number];
  g_autofree char *matadors = skat_describe_matadors (result->matadors);
  g_autofree char *contract = skat_describe_contract (result->contract);
  const char *name = skat_get_game_name (result->contract.game);
  char entry[TRICKS_NUMBER_SIZE];

  if (number >= table->deal->number + table->is_reckoning)
    return NULL;

  mallette_tricks_write_number (entry, mallette_skat_get_gain (*result), TRUE);
  if (!result->entry)
    return g_strdup (_ ("Passe"));
  if (!result->matadors)
    return g_strdup_printf ("%s %s", contract, entry);

  return g_strdup_printf ("%s %s ×%d %s", name, matadors,
                          result->value / mallette_skat_get_base (result->contract), entry);
}

/* The skat lies in the middle while the declarer deals with it, and to one side otherwise. */
static void
draw_skat (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Skat *skat = (const Skat *) table->game;
  const TricksDeal *deal = table->deal;
  gboolean is_current = deal == &skat->table.deal;
  gboolean is_central = is_current &&
                        (skat->stage == SKAT_CHOOSING || skat->stage == SKAT_DISCARDING);
  int count = deal->n_held[SKAT_HAND] +
              (deal->soloist == TRICKS_NONE ? 0 : deal->n_aside[deal->soloist]);
  MalletteCards seen = is_central ? deal->aside[scene->viewer] : 0;
  MallettePoint at = is_central ? mallette_rect_at (table->tray, 0.5, scene->tall ? 0.27 : 0.14)
                                : table->left;
  double size = is_central ? table->size : 0.55 * table->room,
         gap = (is_central ? 1.14 : 0.3) * size;

  /* During the auction it lies above the bids, unless a fourth seat is there. */
  if (!is_central && deal->phase == TRICKS_TALKING && !scene->tall &&
      scene->n_seats == SKAT_PLAYERS)
    at = MALLETTE_POINT (table->centre.x, table->tray.y - 1.15 * size);

  /* The contract picker and the pages of bids need the whole tray. */
  if ((scene->marks > TRICKS_MARKS_OPEN && skat->stage != SKAT_PLAYING) ||
      (is_current && skat->stage > SKAT_DISCARDING && skat->stage < SKAT_PLAYING &&
       scene->rules->actor (skat) == scene->viewer))
    return;

  for (int i = 0; i < SKAT_SIZE; i++) {
    MallettePoint place = { at.x + (i - 0.5) * gap, at.y };

    if (is_central)
      mallette_draw_card_place (scene->cr, place, size);
    if (i < count)
      mallette_scene_card (scene, TRICKS_KEY_OWN, i,
                           seen ? g_bit_nth_lsf (seen, -1) : MALLETTE_CARD_BACK, place, size,
                           is_central ? 0 : 0.16 * (i - 0.5));
  }

  if (!is_central && count > 0)
    mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + 0.82 * size), 11.5, _ ("Skat"));
  if (!is_central || skat->stage == SKAT_CHOOSING)
    mallette_scene_target (
      scene, SKAT_TARGET_SKAT,
      mallette_rect_around (at, gap + size + 8, size * MALLETTE_CARD_ASPECT + 8),
      MALLETTE_GLOW_FRAME, _ ("Skat"));
}

static void
draw (const TricksTable *table)
{
  draw_skat (table);
  if (table->scene->n_moves > 0)
    skat_offer_choices (table);
}

static const char *
refuse (MalletteScene *scene, int from, int to)
{
  if (to >= SKAT_TARGET_GAME (0) && to < SKAT_TARGET_GAME (SKAT_N_GAMES))
    return skat_refusal (scene->state, TRICKS_MOVE (SKAT_NAME, to - SKAT_TARGET_GAME (0)));
  if (to > SKAT_TARGET_BID (0) && to < MALLETTE_TARGET_KIT)
    return skat_refusal (scene->state, TRICKS_MOVE (TRICKS_BID, to - SKAT_TARGET_BID (0)));
  if (to == SKAT_TARGET_SKAT)
    return _ ("On ne regarde pas le skat.");

  return mallette_tricks_refuse (scene, from, to);
}

static const TricksLook look = {
  &game_setting,
  .verdict = skat_verdict,
  .notice = notice,
  .draw = draw,
  .draw_reckoning = skat_draw_reckoning,
  .raise = raise_found,
  .quote = quote,
  .role = role,
  .label = label,
};

TRICKS_DEFINE_VIEW (MalletteSkatView, look, refuse);
