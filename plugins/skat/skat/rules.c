/* Skat, of ../README.md. Moves are those of all trick-taking games, and the
 * verbs of contract.h. Until a game is named the cards rank as in a grand, which sorts a hand
 * well.
 */

#include "skat.h"

enum {
  OPTION_RULES,
  OPTION_ROUNDS,
  OPTION_SCORING,
  OPTION_KONTRA,
  OPTION_RAMSCH,
  OPTION_CLAIMS
};

static void
begin_duel (Skat *self)
{
  TricksDeal *deal = &self->table.deal;

  if (self->n_duels++ < SKAT_PLAYERS - 1) {
    self->stage = deal->bid || self->contract.is_standard ? SKAT_CALLING : SKAT_OPENING;
  } else if (deal->bid) {
    self->stage = SKAT_CHOOSING;
    self->contract.bid = deal->bid;
    deal->soloist = self->senior;
  } else {
    self->stage = SKAT_LAST_CALL;
  }
}

static void
give_turn (Skat *self)
{
  self->table.deal.turn = self->stage == SKAT_CALLING ? mallette_skat_get_junior (self)
                                                      : self->senior;
}

static void
begin (Skat *self)
{
  static const int packets[] = { 3, 4, 3 };
  Tricks *table = &self->table;
  gboolean is_standard = self->contract.is_standard;

  mallette_tricks_begin (table, MALLETTE_WHOLE_PACK, TRICKS_ACE_TEN);
  mallette_skat_rank (&table->deal, SKAT_GRAND);
  for (guint round = 0; round < G_N_ELEMENTS (packets); round++) {
    for (int i = 0; i < SKAT_PLAYERS; i++)
      mallette_tricks_owe (
        table,
        mallette_skat_get_player (table, &table->deal, is_standard ? i : SKAT_PLAYERS - 1 - i),
        packets[round]);
    if (round == 0)
      mallette_tricks_owe (table, SKAT_HAND, SKAT_SIZE);
  }

  memset (self->highest, 0, sizeof self->highest);
  self->contract = (SkatContract){ .is_standard = is_standard, .reward = self->contract.reward };
  self->question = self->asker = self->n_awaited = self->past_askers = 0;
  self->senior = mallette_tricks_get_eldest (table);
  self->n_duels = 0;
  begin_duel (self);
  give_turn (self);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const int rounds[] = { 2, 1, 4, 12 };
  static const int rewards[SKAT_SEATS + 1] = { [SKAT_PLAYERS] = 40, [SKAT_SEATS] = 30 };
  const guint8 *options = setup->options;
  Skat *self = state;

  mallette_tricks_setup (state, setup->n_seats, setup->n_seats * rounds[options[OPTION_ROUNDS]], 0);
  self->contract.is_standard = options[OPTION_RULES];
  self->contract.reward = options[OPTION_SCORING] ? rewards[setup->n_seats] : 0;
  self->has_kontra = options[OPTION_KONTRA];
  self->has_ramsch = options[OPTION_RAMSCH];
  self->has_claims = options[OPTION_CLAIMS];
  begin (self);
}

static int
list_calls (const Skat *self, MalletteMove *moves)
{
  int n_moves = 0;

  moves[n_moves++] = TRICKS_WORD (TRICKS_PASS);
  for (const guint16 *bid = mallette_skat_get_bids (self->contract.is_standard); *bid; bid++) {
    if (*bid > self->table.deal.bid && (self->contract.is_standard || n_moves == 1))
      moves[n_moves++] = TRICKS_MOVE (TRICKS_BID, *bid);
  }

  return n_moves;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Skat *self = state;
  const TricksDeal *deal = &self->table.deal;
  SkatContract contract = self->contract;
  int n_moves = 0;

  if (mallette_tricks_is_dealing (deal))
    return mallette_tricks_list_moves (state, moves);

  switch (self->stage) {
  case SKAT_PLAYING:
    n_moves = self->question ? 0 : mallette_tricks_list_moves (state, moves);
    return n_moves + skat_list_talk (self, moves + n_moves);
  case SKAT_ANSWERING:
    moves[n_moves++] = TRICKS_WORD (TRICKS_PASS);
    moves[n_moves++] = TRICKS_WORD (TRICKS_HOLD);
    return n_moves;
  case SKAT_CHOOSING:
    moves[n_moves++] = TRICKS_WORD (SKAT_TAKE);
    moves[n_moves++] = TRICKS_WORD (SKAT_LEAVE);
    return n_moves;
  case SKAT_DISCARDING:
    MALLETTE_FOR_EACH_BIT (card, deal->hands[deal->turn])
      moves[n_moves++] = TRICKS_MOVE (TRICKS_DISCARD, card);
    return n_moves;
  case SKAT_NAMING:
    for (contract.game = 0; contract.game < SKAT_N_GAMES; contract.game++) {
      if (!mallette_skat_is_null (contract.game) ||
          mallette_skat_get_base (contract) >= contract.bid)
        moves[n_moves++] = TRICKS_MOVE (SKAT_NAME, contract.game);
    }
    return n_moves;
  case SKAT_ANNOUNCING:
    for (int announcement = 0; announcement < SKAT_N_ANNOUNCEMENTS; announcement++)
      moves[n_moves++] = TRICKS_MOVE (SKAT_ANNOUNCE, announcement);
    return n_moves;
  default:
    return list_calls (self, moves);
  }
}

static SkatResult
reckon (const Skat *self, gboolean simply)
{
  const TricksDeal *deal = &self->table.deal;
  MalletteCards holding = mallette_skat_get_holding (deal, deal->soloist);
  int points = mallette_tricks_count_points (deal->won[deal->soloist] | self->open_skat);
  int n_tricks = deal->n_tricks[deal->soloist];
  SkatResult result = mallette_skat_reckon (self->contract, holding, points, n_tricks), simple;

  if (!simply || mallette_skat_is_null (self->contract.game))
    return result;

  simple = mallette_skat_reckon (
    self->contract, holding,
    CLAMP (points, TRICKS_ALL_POINTS - SKAT_SCHNEIDER + 1, SKAT_SCHNEIDER - 1),
    CLAMP (n_tricks, 1, SKAT_TRICKS - 1));
  simple.points = result.points;
  simple.n_tricks = n_tricks;

  return simple;
}

static void
finish (Skat *self, gboolean simply)
{
  TricksDeal *deal = &self->table.deal;
  SkatResult *result = &self->results[deal->number];
  int declarer = deal->soloist;

  self->open_skat = deal->hands[SKAT_HAND];
  if (declarer != TRICKS_NONE) {
    self->open_skat |= deal->aside[declarer];
    *result = reckon (self, simply);
    result->declarer = declarer;
    for (int seat = 0; seat < self->table.n_seats && result->entry < 0; seat++)
      deal->gains[seat] = self->contract.reward;
    deal->gains[declarer] = mallette_skat_get_gain (*result);
  } else if (self->contract.is_ramsch) {
    deal->won[mallette_tricks_get_winner (&deal->last)] |= self->open_skat;
    *result = mallette_skat_reckon_ramsch (self->contract, deal);
    MALLETTE_FOR_EACH_BIT (seat, result->scorers)
      deal->gains[seat] = result->entry;
  }

  for (int seat = 0; seat < SKAT_SEATS; seat++)
    self->open_hands[seat] = deal->hands[seat] | deal->played[seat];
  self->open_found = self->found;
  self->found = 0;

  if (mallette_tricks_finish (&self->table, FALSE))
    begin (self);
}

static void
begin_play (Skat *self)
{
  TricksDeal *deal = &self->table.deal;

  if (self->contract.game == SKAT_NULL_OUVERT || self->contract.announcement == SKAT_OUVERT)
    deal->shown = deal->hands[deal->soloist];
  self->stage = SKAT_PLAYING;
  mallette_tricks_lead (&self->table, mallette_tricks_get_eldest (&self->table));
}

static void
speak (Skat *self, MalletteMove move)
{
  TricksDeal *deal = &self->table.deal;

  if (TRICKS_VERB (move) != TRICKS_PASS) {
    self->highest[deal->turn] = deal->bid = MAX (deal->bid, TRICKS_VALUE (move));
    if (self->stage == SKAT_LAST_CALL)
      begin_duel (self);
    else
      self->stage = self->stage == SKAT_CALLING ? SKAT_ANSWERING : SKAT_CALLING;
  } else if (self->stage == SKAT_LAST_CALL && self->has_ramsch) {
    self->contract.is_ramsch = TRUE;
    self->contract.game = SKAT_GRAND;
    begin_play (self);
    return;
  } else if (self->stage == SKAT_LAST_CALL) {
    finish (self, FALSE);
    return;
  } else {
    deal->out |= 1u << deal->turn;
    if (deal->turn == self->senior)
      self->senior = mallette_skat_get_junior (self);
    begin_duel (self);
  }

  give_turn (self);
}

static void
take_skat (Skat *self)
{
  TricksDeal *deal = &self->table.deal;

  self->found = deal->hands[SKAT_HAND];
  deal->hands[deal->soloist] |= self->found;
  deal->n_held[deal->soloist] += SKAT_SIZE;
  deal->hands[SKAT_HAND] = deal->n_held[SKAT_HAND] = 0;
  self->stage = SKAT_DISCARDING;
}

static void
declare (Skat *self, MalletteMove move)
{
  TricksDeal *deal = &self->table.deal;

  switch (TRICKS_VERB (move)) {
  case SKAT_TAKE:
    take_skat (self);
    break;
  case SKAT_LEAVE:
    self->contract.is_hand = TRUE;
    self->stage = SKAT_NAMING;
    break;
  case TRICKS_DISCARD:
    if (deal->n_aside[deal->soloist] == SKAT_SIZE)
      self->stage = SKAT_NAMING;
    break;
  case SKAT_NAME:
    self->contract.game = TRICKS_VALUE (move);
    mallette_skat_rank (deal, self->contract.game);
    if (self->contract.is_hand && !mallette_skat_is_null (self->contract.game))
      self->stage = SKAT_ANNOUNCING;
    else
      begin_play (self);
    break;
  default:
    self->contract.announcement = TRICKS_VALUE (move);
    begin_play (self);
  }
}

/* In a null game, to lose is to take the tricks. */
static void
concede (Skat *self, int how)
{
  TricksDeal *deal = &self->table.deal;
  gboolean declarer_takes = (how & SKAT_BY_DECLARER) == mallette_skat_is_null (self->contract.game);
  int taker = deal->soloist;
  MalletteCards rest = 0;

  for (int place = 0; !declarer_takes && taker == deal->soloist; place++)
    taker = mallette_skat_get_player (&self->table, deal, place);
  for (int seat = 0; seat < SKAT_SEATS; seat++)
    rest |= deal->hands[seat];
  for (int i = 0; i < deal->trick.n_cards; i++)
    rest |= MALLETTE_CARD_BIT (deal->trick.cards[i]);

  deal->won[taker] |= rest;
  deal->n_tricks[taker] += mallette_cards_count (rest) / SKAT_PLAYERS;
  finish (self, how & SKAT_SIMPLY);
}

static void
talk (Skat *self, int verb)
{
  if (skat_talk (self, verb))
    concede (self, TRICKS_VALUE (skat_get_concession (self)));
}

static void
apply (gpointer state, MalletteMove move)
{
  Skat *self = state;
  TricksDeal *deal = &self->table.deal;
  TricksEvent event = mallette_tricks_apply (&self->table, move);

  if (TRICKS_VERB (move) == SKAT_CONCEDE)
    concede (self, TRICKS_VALUE (move));
  else if (TRICKS_VERB (move) >= SKAT_KONTRA)
    talk (self, TRICKS_VERB (move));
  else if (event == TRICKS_SPOKEN)
    (self->stage < SKAT_CHOOSING ? speak : declare) (self, move);
  else if (event == TRICKS_PLAYED_OUT ||
           (event == TRICKS_GATHERED && mallette_skat_is_null (self->contract.game) &&
            deal->n_tricks[deal->soloist] > 0))
    finish (self, FALSE);
}

static gboolean
read_unlisted_move (gconstpointer state, const char *text, MalletteMove *move)
{
  const Skat *self = state;

  if (self->stage != SKAT_PLAYING || self->contract.is_ramsch)
    return FALSE;

  for (int value = 0; value < SKAT_N_CONCESSIONS; value++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    *move = TRICKS_MOVE (SKAT_CONCEDE, value);
    skat_write_move (state, *move, word);
    if (g_str_equal (word, text))
      return TRUE;
  }

  return FALSE;
}

static void
observe (gpointer state, int seat)
{
  Skat *self = state;

  mallette_tricks_observe (state, seat);
  if (seat != self->table.deal.soloist)
    self->found = 0;
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  Skat *self = state;
  const TricksDeal *deal = &self->table.deal;

  mallette_tricks_imagine (state, seat, random);
  if (deal->phase != TRICKS_OVER && self->stage > SKAT_CHOOSING && !self->contract.is_hand &&
      !self->contract.is_ramsch && !self->found) {
    MalletteCards cards = mallette_skat_get_holding (deal, deal->soloist);

    self->found = mallette_cards_draw (&cards, SKAT_SIZE, random);
  }
}

static gboolean
continues_turn (gconstpointer state)
{
  const Skat *self = state;

  return self->stage == SKAT_DISCARDING || self->stage == SKAT_NAMING ||
         self->stage == SKAT_ANNOUNCING;
}

const MalletteRules game_rules = {
  .state_size = sizeof (Skat),
  .setup = setup,
  .actor = mallette_tricks_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_tricks_settle,
  .write_move = skat_write_move,
  .describe = skat_describe,
  .explain_result = skat_explain_result,
  .standing = skat_standing,
  .observe = observe,
  .observe_move = mallette_tricks_observe_move,
  .imagine = imagine,
  .refusal = skat_refusal,
  .reason = skat_reason,
  .sketch = skat_sketch,
  .read_unlisted_move = read_unlisted_move,
  .round = mallette_tricks_round,
  .is_pass = mallette_tricks_is_pass,
  .continues_turn = continues_turn,
  .deal = mallette_tricks_round,
};
