/* "Kontra" and "Claiming and conceding" in ../README.md. A word holds up the play as a question,
 * and the turn goes back to its asker once it has been answered. */

#include "skat.h"

#define OUT_OF_SCHNEIDER (TRICKS_ALL_POINTS - SKAT_SCHNEIDER + 1)

int
skat_list_talk (const Skat *self, MalletteMove *moves)
{
  const TricksDeal *deal = &self->table.deal;
  gboolean declares = deal->turn == deal->soloist, may_ask = !(self->past_askers >> deal->turn & 1);
  int n_moves = 0;

  if (self->question) {
    moves[n_moves++] = TRICKS_WORD (SKAT_PLAY_ON);
    moves[n_moves++] = TRICKS_WORD (self->question == SKAT_KONTRA ? SKAT_RE : SKAT_ACCEPT);
    return n_moves;
  }
  if (self->contract.is_ramsch)
    return 0;

  if (self->has_kontra && !declares && deal->n_gathered == 0 && !self->contract.n_doublings)
    moves[n_moves++] = TRICKS_WORD (SKAT_KONTRA);
  if (!self->has_claims || mallette_cards_count (mallette_tricks_get_playable (deal)) == 1)
    return n_moves;

  if (declares && may_ask)
    moves[n_moves++] = TRICKS_WORD (SKAT_CLAIM);
  if (declares || may_ask)
    moves[n_moves++] = TRICKS_WORD (SKAT_GIVE_UP);

  return n_moves;
}

/* The first defender clockwise after the seat to act. */
static int
get_next_defender (const Tricks *table)
{
  guint defenders = 0;

  for (int place = 0; place < SKAT_PLAYERS; place++)
    defenders |= 1u << mallette_skat_get_player (table, &table->deal, place);

  return mallette_tricks_find_seat (table, defenders & ~(1u << table->deal.soloist),
                                    table->deal.turn + 1);
}

static void
ask (Skat *self, int question, int seat)
{
  self->question = question;
  self->asker = self->table.deal.turn;
  self->table.deal.turn = seat;
}

gboolean
skat_talk (Skat *self, int verb)
{
  TricksDeal *deal = &self->table.deal;
  int next = get_next_defender (&self->table);

  switch (verb) {
  case SKAT_KONTRA:
    self->contract.n_doublings++;
    self->contract.doubler = deal->turn;
    ask (self, verb, deal->soloist);
    return FALSE;
  case SKAT_CLAIM:
  case SKAT_GIVE_UP:
    if (verb == SKAT_CLAIM)
      deal->shown = deal->hands[deal->soloist];
    else if (deal->turn == deal->soloist)
      return TRUE;
    self->past_askers |= 1u << deal->turn;
    ask (self, verb, next);
    self->n_awaited = verb == SKAT_CLAIM ? SKAT_PLAYERS - 1 : 1;
    return FALSE;
  case SKAT_ACCEPT:
    deal->turn = next;
    return --self->n_awaited == 0;
  default:
    self->contract.n_doublings += verb == SKAT_RE;
    self->question = 0;
    deal->turn = self->asker;
    return FALSE;
  }
}

MalletteMove
skat_get_concession (const Skat *self)
{
  const TricksDeal *deal = &self->table.deal;

  if (deal->turn != deal->soloist)
    return TRICKS_WORD (SKAT_CONCEDE);

  return TRICKS_MOVE (SKAT_CONCEDE, SKAT_BY_DECLARER | (deal->n_gathered == 0 ? SKAT_SIMPLY : 0));
}

/* Under each of its cards, the declarer has as many as can be led against it. */
static gboolean
can_duck_all (const TricksDeal *deal)
{
  MalletteCards hand = deal->hands[deal->turn], others = mallette_tricks_get_outstanding (deal);

  for (int i = 0; i < deal->trick.n_cards; i++)
    others |= MALLETTE_CARD_BIT (deal->trick.cards[i]);

  MALLETTE_FOR_EACH_BIT (card, hand) {
    MalletteCards lower = mallette_tricks_get_suit (deal, card) & (MALLETTE_CARD_BIT (card) - 1);

    if (mallette_cards_count (others & lower) > mallette_cards_count (hand & lower))
      return FALSE;
  }

  return TRUE;
}

gboolean
skat_is_sure_of_rest (const Skat *self)
{
  const TricksDeal *deal = &self->table.deal;
  int n_to_draw = mallette_cards_count (mallette_tricks_get_outstanding (deal) & deal->trumps);

  if (!deal->trumps)
    return deal->trick.n_cards > 0 && can_duck_all (deal);

  MALLETTE_FOR_EACH_BIT (card, deal->hands[deal->turn]) {
    if (deal->trumps >> card & 1)
      n_to_draw -= mallette_tricks_is_master (deal, card);
    else if (!mallette_tricks_is_master (deal, card))
      return FALSE;
  }

  return deal->trick.n_cards == 0 && n_to_draw <= 0;
}

gboolean
skat_is_beaten (const Skat *self)
{
  const TricksDeal *deal = &self->table.deal;
  int taken = mallette_tricks_count_points (deal->won[deal->soloist] | deal->aside[deal->turn]);
  int lost = 0;

  for (int seat = 0; seat < SKAT_SEATS; seat++)
    lost += seat == deal->soloist ? 0 : mallette_tricks_count_points (deal->won[seat]);

  if (deal->turn == deal->soloist)
    return deal->trumps && taken >= OUT_OF_SCHNEIDER && lost > TRICKS_ALL_POINTS - TRICKS_MAJORITY;

  return deal->trumps && !self->contract.announcement && lost >= OUT_OF_SCHNEIDER &&
         taken >= TRICKS_MAJORITY;
}
