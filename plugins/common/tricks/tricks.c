/* The shared rules of plugins/tricks/README.md. */

#include "tricks.h"

#include <string.h>

#define MAX_DUTIES 2

void
mallette_tricks_setup (Tricks *self, int n_seats, int length, int start)
{
  self->n_seats = n_seats;
  self->length = length;
  mallette_tricks_give_purses (self, start);
}

void
mallette_tricks_give_purses (Tricks *self, int chips)
{
  self->start = chips;
  for (int seat = 0; seat < self->n_seats; seat++)
    self->totals[seat] = chips;
}

void
mallette_tricks_rank (TricksDeal *deal, MalletteCards cards, const char *ranks)
{
  static const guint8 by_letter[] = {
    ['7'] = MALLETTE_SEVEN, ['8'] = MALLETTE_EIGHT, ['9'] = MALLETTE_NINE, ['T'] = MALLETTE_TEN,
    ['J'] = MALLETTE_JACK,  ['Q'] = MALLETTE_QUEEN, ['K'] = MALLETTE_KING, ['A'] = MALLETTE_ACE,
  };

  for (int i = 0; i < MALLETTE_N_RANKS; i++) {
    MALLETTE_FOR_EACH_BIT (card, cards & MALLETTE_RANK_CARDS (by_letter[(guint8) ranks[i]]))
      deal->power[card] = MALLETTE_N_RANKS - i +
                          (deal->trumps >> card & 1 ? TRICKS_TRUMP_POWER : 0);
  }
}

void
mallette_tricks_add_trumps (TricksDeal *deal, MalletteCards cards)
{
  MALLETTE_FOR_EACH_BIT (card, cards & ~deal->trumps)
    deal->power[card] += TRICKS_TRUMP_POWER;
  deal->trumps |= cards;
}

static void
name_trumps (TricksDeal *deal, int suit)
{
  deal->trump_suit = suit;
  mallette_tricks_add_trumps (deal, MALLETTE_SUIT_CARDS (suit));
}

void
mallette_tricks_begin (Tricks *self, MalletteCards pack, const char *ranks)
{
  TricksDeal *deal = &self->deal;

  deal->pack = deal->stock = pack;
  deal->n_stock = mallette_cards_count (pack);
  deal->dealer = mallette_tricks_after (self, self->n_seats - 1, deal->number);
  deal->turn = mallette_tricks_get_eldest (self);
  deal->trump_suit = deal->turned = deal->soloist = TRICKS_NONE;
  mallette_tricks_rank (deal, MALLETTE_WHOLE_PACK, ranks);
}

gboolean
mallette_tricks_finish (Tricks *self, gboolean is_decisive)
{
  TricksDeal *deal = &self->deal;

  for (int seat = 0; seat < self->n_seats; seat++)
    self->totals[seat] += deal->gains[seat];
  memcpy (self->history[deal->number], self->totals, sizeof self->totals);

  for (int seat = 0; seat < TRICKS_SEATS; seat++)
    deal->hands[seat] = deal->aside[seat] = 0;
  deal->stock = 0;
  memcpy (&self->previous, deal, sizeof *deal);
  memset (deal, 0, sizeof *deal);
  deal->number = self->previous.number + 1;

  if (is_decisive || deal->number == self->length)
    deal->phase = TRICKS_OVER;

  return deal->phase != TRICKS_OVER;
}

void
mallette_tricks_owe (Tricks *self, int seat, int count)
{
  for (int i = 0; i < count; i++)
    self->deal.owed[self->deal.n_owed++] = seat;
}

void
mallette_tricks_deal (Tricks *self, int times, int packet)
{
  for (int i = 0; i < times * self->n_seats; i++)
    mallette_tricks_owe (self, mallette_tricks_after (self, self->deal.dealer, i + 1), packet);
}

int
mallette_tricks_find_seat (const Tricks *self, guint seats, int from)
{
  for (int i = 0; i < self->n_seats; i++) {
    int seat = mallette_tricks_after (self, from, i);

    if (seats >> seat & 1)
      return seat;
  }

  return TRICKS_NONE;
}

guint
mallette_tricks_get_holders (const Tricks *self)
{
  guint seats = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    seats |= (self->deal.n_held[seat] > 0) << seat;

  return seats;
}

void
mallette_tricks_lead (Tricks *self, int seat)
{
  self->deal.phase = TRICKS_PLAYING;
  self->deal.turn = seat;
}

void
mallette_tricks_exchange (Tricks *self, guint seats, int leader)
{
  TricksDeal *deal = &self->deal;

  deal->exchangers = seats;
  deal->first_leader = leader;
  deal->phase = TRICKS_EXCHANGING;
  deal->turn = mallette_tricks_find_seat (self, seats, mallette_tricks_get_eldest (self));
  if (!seats)
    mallette_tricks_lead (self, leader);
}

void
mallette_tricks_collect (Tricks *self, int seat, int amount)
{
  for (int other = 0; other < self->n_seats; other++)
    self->deal.gains[other] += other == seat ? amount * (self->n_seats - 1) : -amount;
}

gboolean
mallette_tricks_count_down (Tricks *self, int penalty)
{
  TricksDeal *deal = &self->deal;
  gboolean is_decisive = FALSE;

  for (int seat = 0; seat < self->n_seats; seat++) {
    deal->gains[seat] = deal->n_tricks[seat] ? -deal->n_tricks[seat] - deal->n_bonuses[seat]
                                             : penalty;
    is_decisive |= self->totals[seat] + deal->gains[seat] <= 0;
  }

  return is_decisive;
}

/* Playouts ask this at every card, so it compares a suit's eight powers at once, a byte each. */
MalletteCards
mallette_tricks_get_beaters (const TricksDeal *deal, int card)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  const guint64 gatherer = G_GUINT64_CONSTANT (0x0102040810204080);
  MalletteCards higher = 0;

  for (gsize suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    guint64 powers, flags;

    memcpy (&powers, deal->power + MALLETTE_N_RANKS * suit, sizeof powers);
    flags = (GUINT64_FROM_LE (powers) + (G_MAXINT8 - deal->power[card]) * ones) >> 7 & ones;
    higher |= (MalletteCards) (flags * gatherer >> 56) << MALLETTE_N_RANKS * suit;
  }

  return higher & (mallette_tricks_get_suit (deal, card) | deal->trumps);
}

/* A seat must play from the first of these sets that it has a card of. */
static int
list_duties (const TricksDeal *deal, MalletteCards *duties)
{
  const Trick *trick = &deal->trick;

  if (trick->n_cards == 0 || deal->duty == TRICKS_FREE)
    return 0;

  duties[0] = mallette_tricks_get_suit (deal, trick->cards[0]);
  duties[1] = deal->duty == TRICKS_FOLLOW_AND_BEAT ? duties[0] : deal->trumps;
  if (deal->duty == TRICKS_BEAT || deal->duty == TRICKS_FOLLOW_AND_BEAT)
    duties[0] &= mallette_tricks_get_beaters (deal, trick->cards[trick->best]);

  return deal->duty == TRICKS_FOLLOW_OR_TRUMP || deal->duty == TRICKS_FOLLOW_AND_BEAT ? 2 : 1;
}

MalletteCards
mallette_tricks_get_playable (const TricksDeal *deal)
{
  MalletteCards duties[MAX_DUTIES], playable = deal->hands[deal->turn];
  int n_duties = list_duties (deal, duties);

  for (int i = 0; i < n_duties; i++)
    playable = mallette_tricks_follow (playable, duties[i]);

  return playable;
}

MalletteCards
mallette_tricks_get_played (const TricksDeal *deal)
{
  MalletteCards played = 0;

  for (int seat = 0; seat < TRICKS_SEATS; seat++)
    played |= deal->played[seat];

  return played;
}

int
mallette_tricks_count_points (MalletteCards cards)
{
  static const guint8 points[MALLETTE_N_RANKS] = {
    [MALLETTE_ACE] = 11,  [MALLETTE_TEN] = 10, [MALLETTE_KING] = 4,
    [MALLETTE_QUEEN] = 3, [MALLETTE_JACK] = 2,
  };
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (card, cards)
    sum += points[MALLETTE_CARD_RANK (card)];

  return sum;
}

void
mallette_tricks_sort (const TricksDeal *deal, guint8 *order)
{
  static const guint8 next_suit[MALLETTE_N_SUITS] = {
    [MALLETTE_CLUBS] = MALLETTE_HEARTS,
    [MALLETTE_HEARTS] = MALLETTE_SPADES,
    [MALLETTE_SPADES] = MALLETTE_DIAMONDS,
    [MALLETTE_DIAMONDS] = MALLETTE_CLUBS,
  };
  int suit = deal->trump_suit == TRICKS_NONE ? MALLETTE_CLUBS : deal->trump_suit;
  MalletteCards left = MALLETTE_WHOLE_PACK;

  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    while (!(left & (deal->trumps | MALLETTE_SUIT_CARDS (suit))))
      suit = next_suit[suit];
    order[i] = mallette_tricks_get_highest (deal,
                                            left & (deal->trumps | MALLETTE_SUIT_CARDS (suit)));
    left &= ~MALLETTE_CARD_BIT (order[i]);
  }
}

static TricksEvent
serve (TricksDeal *deal, int card)
{
  int seat = deal->owed[deal->n_served++];

  deal->stock &= ~MALLETTE_CARD_BIT (card);
  deal->n_stock--;

  if (seat == TRICKS_TURNED) {
    deal->turned = card;
    name_trumps (deal, MALLETTE_CARD_SUIT (card));
  } else {
    deal->hands[seat] |= MALLETTE_CARD_BIT (card);
    deal->n_held[seat]++;
    deal->doubted[seat] = deal->barred[seat];
    deal->barred[seat] = 0;
  }

  return mallette_tricks_is_dealing (deal) ? TRICKS_NOTHING : TRICKS_DEALT;
}

void
mallette_tricks_lay (TricksDeal *deal, int card)
{
  int seat = deal->turn;

  deal->hands[seat] &= ~MALLETTE_CARD_BIT (card);
  deal->played[seat] |= MALLETTE_CARD_BIT (card);
  deal->n_held[seat]--;
  deal->said[seat] = 0;

  /* That was the card it drew, so it lacks the others as it did before. */
  if (deal->doubted[seat] >> card & 1) {
    deal->barred[seat] |= deal->doubted[seat];
    deal->doubted[seat] = 0;
  }
}

static TricksEvent
gather (Tricks *self)
{
  TricksDeal *deal = &self->deal;
  int winner = mallette_tricks_get_winner (&deal->trick);
  guint holders = mallette_tricks_get_holders (self);

  for (int i = 0; i < deal->trick.n_cards; i++)
    deal->won[winner] |= MALLETTE_CARD_BIT (deal->trick.cards[i]);
  deal->n_tricks[winner]++;
  deal->n_gathered++;
  deal->last = deal->trick;
  deal->trick = (Trick){ 0 };
  if (!holders)
    return TRICKS_PLAYED_OUT;

  deal->turn = mallette_tricks_find_seat (self, holders, winner);

  return TRICKS_GATHERED;
}

static TricksEvent
play (Tricks *self, int card)
{
  TricksDeal *deal = &self->deal;
  Trick *trick = &deal->trick;
  MalletteCards duties[MAX_DUTIES];
  int n_duties = list_duties (deal, duties), best = trick->cards[trick->best];
  guint waiting;

  for (int i = 0; i < n_duties && !(duties[i] >> card & 1); i++)
    deal->barred[deal->turn] |= duties[i];
  mallette_tricks_lay (deal, card);

  if (deal->power[card] > deal->power[best] &&
      ((mallette_tricks_get_suit (deal, best) | deal->trumps) >> card & 1))
    trick->best = trick->n_cards;
  trick->cards[trick->n_cards] = card;
  trick->seats[trick->n_cards++] = deal->turn;

  waiting = mallette_tricks_get_holders (self);
  for (int i = 0; i < trick->n_cards; i++)
    waiting &= ~(1u << trick->seats[i]);
  if (!waiting)
    return gather (self);

  deal->turn = mallette_tricks_find_seat (self, waiting, deal->turn);

  return TRICKS_NOTHING;
}

TricksEvent
mallette_tricks_apply (Tricks *self, MalletteMove move)
{
  TricksDeal *deal = &self->deal;
  int verb = TRICKS_VERB (move), value = TRICKS_VALUE (move), seat = deal->turn;

  deal->n_steps = MIN (deal->n_steps + 1, G_MAXUINT8);
  if (mallette_tricks_is_dealing (deal))
    return serve (deal, value);

  switch (verb) {
  case TRICKS_CARD:
    return deal->phase == TRICKS_PLAYING ? play (self, value) : TRICKS_SPOKEN;
  case TRICKS_DISCARD:
    deal->hands[seat] &= ~MALLETTE_CARD_BIT (value);
    deal->aside[seat] |= MALLETTE_CARD_BIT (value);
    deal->n_held[seat]--;
    deal->n_aside[seat]++;
    return deal->phase == TRICKS_EXCHANGING ? TRICKS_NOTHING : TRICKS_SPOKEN;
  case TRICKS_DONE:
    deal->said[seat] = move;
    mallette_tricks_owe (self, seat, deal->n_aside[seat]);
    mallette_tricks_exchange (self, deal->exchangers & ~(1u << seat), deal->first_leader);
    return TRICKS_NOTHING;
  default:
    if (verb == TRICKS_TRUMP)
      name_trumps (deal, value);
    deal->said[seat] = move;
    return TRICKS_SPOKEN;
  }
}

int
mallette_tricks_actor (gconstpointer state)
{
  const TricksDeal *deal = &((const Tricks *) state)->deal;

  if (deal->phase == TRICKS_OVER)
    return MALLETTE_NOBODY;

  return mallette_tricks_is_dealing (deal) ? MALLETTE_CHANCE : deal->turn;
}

int
mallette_tricks_list_moves (gconstpointer state, MalletteMove *moves)
{
  const TricksDeal *deal = &((const Tricks *) state)->deal;
  int n_moves = 0;

  if (mallette_tricks_is_dealing (deal))
    return mallette_cards_list (deal->stock, moves);
  if (deal->phase == TRICKS_PLAYING)
    return mallette_cards_list (mallette_tricks_get_playable (deal), moves);

  if (deal->phase == TRICKS_NAMING_TRUMPS) {
    for (int suit = 0; suit < MALLETTE_N_SUITS; suit++)
      moves[n_moves++] = TRICKS_MOVE (TRICKS_TRUMP, suit);
    return n_moves;
  }

  moves[n_moves++] = TRICKS_WORD (TRICKS_DONE);
  if (deal->n_aside[deal->turn] < MIN (TRICKS_MAX_EXCHANGE, deal->n_stock)) {
    MALLETTE_FOR_EACH_BIT (card, deal->hands[deal->turn])
      moves[n_moves++] = TRICKS_MOVE (TRICKS_DISCARD, card);
  }

  return n_moves;
}

int
mallette_tricks_score (gconstpointer state, int seat)
{
  return ((const Tricks *) state)->totals[seat];
}

int
mallette_tricks_round (gconstpointer state)
{
  return ((const Tricks *) state)->deal.number;
}

gboolean
mallette_tricks_is_pass (gconstpointer state, MalletteMove move)
{
  return TRICKS_VERB (move) == TRICKS_PASS || TRICKS_VERB (move) == TRICKS_DONE;
}

gboolean
mallette_tricks_continues_turn (gconstpointer state)
{
  const TricksDeal *deal = state;

  return deal->phase == TRICKS_EXCHANGING && !mallette_tricks_is_dealing (deal) &&
         deal->n_aside[deal->turn] > 0;
}

int
mallette_tricks_settle (gconstpointer state, int seat)
{
  const Tricks *self = state;
  int balance = 0;

  for (int other = 0; other < self->n_seats; other++)
    balance += self->totals[seat] - self->totals[other];

  return balance;
}
