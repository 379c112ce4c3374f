#include "deal.h"

const MalletteFamily mallette_cards_family = { "cards", N_ ("Jeux de cartes"), 100 };

int
mallette_cards_get_left (const MalletteCardsTable *self, int seat)
{
  do
    seat = (seat + 1) % self->n_seats;
  while (!(self->seated >> seat & 1));

  return seat;
}

int
mallette_cards_find_holder (const MalletteCardsTable *self, int seat)
{
  for (int i = 1; i < self->n_seats; i++) {
    if (self->counts[(seat + i) % self->n_seats] > 0)
      return (seat + i) % self->n_seats;
  }

  return seat;
}

int
mallette_cards_sum_pips (MalletteCards cards)
{
  static const guint8 pips[MALLETTE_N_RANKS] = { 7, 8, 9, 10, 2, 3, 4, 11 };
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (card, cards)
    sum += pips[MALLETTE_CARD_RANK (card)];

  return sum;
}

MalletteCards
mallette_cards_get_known (const MalletteCardsTable *self, int seat)
{
  MalletteCards known = 0;

  for (int i = 0; i < self->n_held; i++) {
    if (self->holders[i] == seat && mallette_cards_count (self->may_be[i]) == 1)
      known |= self->may_be[i];
  }

  return known;
}

MalletteCards
mallette_cards_get_possible (const MalletteCardsTable *self, int seat)
{
  MalletteCards possible = 0;

  for (int i = 0; i < self->n_held; i++) {
    if (self->holders[i] == seat)
      possible |= self->may_be[i];
  }

  return possible;
}

static void
gather (MalletteCardsTable *self)
{
  memset (self, 0, G_STRUCT_OFFSET (MalletteCardsTable, scores));
  memset (self->gains, 0, sizeof self->gains);
  mallette_cards_refill (self, MALLETTE_WHOLE_PACK);
  self->n_dealt = 0;
  self->ended = FALSE;
  self->mover = self->first;
  mallette_cards_await_card (self, self->first);
}

void
mallette_cards_set_up (MalletteCardsTable *self, int n_seats, int n_deals, int n_to_deal)
{
  self->n_seats = n_seats;
  self->seated = (1 << n_seats) - 1;
  self->n_deals = n_deals;
  self->n_to_deal = n_to_deal;
  gather (self);
}

gboolean
mallette_cards_deal (MalletteCardsTable *self, int card, gsize size)
{
  if (self->ended) {
    self->first = mallette_cards_get_left (self, self->first);
    gather (self);
    memset (self + 1, 0, size - sizeof *self);
  }

  mallette_cards_give (self, self->receiver, card);
  if (++self->n_dealt < self->n_to_deal) {
    mallette_cards_await_card (self, mallette_cards_get_left (self, self->receiver));
    return FALSE;
  }

  mallette_cards_await_seat (self, self->first);

  return TRUE;
}

void
mallette_cards_end_deal (MalletteCardsTable *self)
{
  self->ended = TRUE;
  mallette_cards_await_card (self, mallette_cards_get_left (self, self->first));
  if (++self->n_finished == self->n_deals)
    self->actor = MALLETTE_NOBODY;
}

void
mallette_cards_give_purses (MalletteCardsTable *self, int tokens)
{
  self->purse = tokens;
  for (int seat = 0; seat < self->n_seats; seat++)
    self->scores[seat] = tokens;
}

void
mallette_cards_pay (MalletteCardsTable *self, int seat, int points)
{
  self->scores[seat] += points;
  self->gains[seat] += points;
}

void
mallette_cards_await_seat (MalletteCardsTable *self, int seat)
{
  self->actor = self->mover = seat;
  self->receiver = MALLETTE_CARDS_FACE_UP;
}

void
mallette_cards_await_card (MalletteCardsTable *self, int receiver)
{
  self->actor = MALLETTE_CHANCE;
  self->receiver = receiver;
}

static void
hold (MalletteCardsTable *self, int seat, int card, MalletteCards may_be)
{
  self->hands[seat] |= MALLETTE_CARD_BIT (card);
  self->counts[seat]++;
  self->holders[self->n_held] = seat;
  self->may_be[self->n_held++] = may_be;
}

/* A card that all have just seen is none of the hidden ones. */
static void
rule_out (MalletteCardsTable *self, int card)
{
  self->stock_may_be &= ~MALLETTE_CARD_BIT (card);
  for (int i = 0; i < self->n_held; i++)
    self->may_be[i] &= ~MALLETTE_CARD_BIT (card);
}

void
mallette_cards_give (MalletteCardsTable *self, int seat, int card)
{
  self->stock &= ~MALLETTE_CARD_BIT (card);
  self->n_stock--;
  hold (self, seat, card, self->stock_may_be);
}

void
mallette_cards_turn_up (MalletteCardsTable *self, int card)
{
  self->stock &= ~MALLETTE_CARD_BIT (card);
  self->n_stock--;
  rule_out (self, card);
}

/* Of two sets of one hand that share a card, the older lies within the newer. So the card may be
 * taken for the oldest that it fits, and no possible hand is lost. */
void
mallette_cards_lay (MalletteCardsTable *self, int seat, int card)
{
  int i = 0;

  while (self->holders[i] != seat || !(self->may_be[i] & MALLETTE_CARD_BIT (card)))
    i++;

  self->n_held--;
  memmove (&self->may_be[i], &self->may_be[i + 1], (self->n_held - i) * sizeof *self->may_be);
  memmove (&self->holders[i], &self->holders[i + 1], self->n_held - i);
  self->hands[seat] &= ~MALLETTE_CARD_BIT (card);
  self->counts[seat]--;
  rule_out (self, card);
}

void
mallette_cards_pick_up (MalletteCardsTable *self, int seat, int card)
{
  hold (self, seat, card, MALLETTE_CARD_BIT (card));
}

void
mallette_cards_hand_over (MalletteCardsTable *self, int from, int to)
{
  for (int i = 0; i < self->n_held; i++) {
    if (self->holders[i] == from)
      self->holders[i] = to;
  }

  self->hands[to] |= self->hands[from];
  self->counts[to] += self->counts[from];
  self->hands[from] = self->counts[from] = 0;
}

void
mallette_cards_refill (MalletteCardsTable *self, MalletteCards cards)
{
  self->stock = self->stock_may_be = cards;
  self->n_stock = mallette_cards_count (cards);
}

void
mallette_cards_show (MalletteCardsTable *self, int seat, MalletteCards cards)
{
  MALLETTE_FOR_EACH_BIT (card, cards) {
    mallette_cards_lay (self, seat, card);
    mallette_cards_pick_up (self, seat, card);
  }
}

void
mallette_cards_deny (MalletteCardsTable *self, int seat, MalletteCards cards)
{
  for (int i = 0; i < self->n_held; i++) {
    if (self->holders[i] == seat)
      self->may_be[i] &= ~cards;
  }
}

int
mallette_cards_list_stock (const MalletteCardsTable *self, MalletteMove *moves)
{
  return mallette_cards_list (self->ended ? MALLETTE_WHOLE_PACK : self->stock, moves);
}

int
mallette_cards_actor (gconstpointer state)
{
  return ((const MalletteCardsTable *) state)->actor;
}

int
mallette_cards_score (gconstpointer state, int seat)
{
  return ((const MalletteCardsTable *) state)->scores[seat];
}

int
mallette_cards_round (gconstpointer state)
{
  return ((const MalletteCardsTable *) state)->n_finished;
}

gboolean
mallette_cards_is_pass (gconstpointer state, MalletteMove move)
{
  return move == MALLETTE_CARDS_PASS;
}

void
mallette_cards_write_move (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "%s",
                       move == MALLETTE_CARDS_PASS ? "pass" : mallette_card_get_word (move));
}

void
mallette_cards_observe (gpointer state, int seat)
{
  MalletteCardsTable *self = state;

  for (int other = 0; other < MALLETTE_CARDS_MAX_HANDS; other++) {
    MalletteCards hidden = other == seat
                             ? 0
                             : self->hands[other] & ~mallette_cards_get_known (self, other);

    self->hands[other] &= ~hidden;
    self->stock |= hidden;
  }
}

MalletteMove
mallette_cards_observe_move (gconstpointer state, MalletteMove move, int seat)
{
  const MalletteCardsTable *self = state;

  return self->actor == MALLETTE_CHANCE && self->receiver != MALLETTE_CARDS_FACE_UP &&
             self->receiver != seat
           ? MALLETTE_MOVE_HIDDEN
           : move;
}

/* The places of the cards that a seat has not seen, and a matching of cards to them. */
typedef struct
{
  MalletteCards may_be[MALLETTE_N_CARDS];
  guint8 holders[MALLETTE_N_CARDS];
  guint8 place_of[MALLETTE_N_CARDS];
  MalletteCards left;
  MalletteCards tried;
  MalletteRandom *random;
} Matching;

/* Gives @place a free card, or else one whose own place can be served in turn. */
static gboolean
serve (Matching *matching, int place)
{
  MalletteCards free_cards = matching->may_be[place] & matching->left;

  while (matching->may_be[place] & ~matching->tried) {
    int card = mallette_random_bit (
      matching->random, free_cards ? free_cards : matching->may_be[place] & ~matching->tried);

    matching->tried |= MALLETTE_CARD_BIT (card);
    if (free_cards || serve (matching, matching->place_of[card])) {
      matching->left &= ~MALLETTE_CARD_BIT (card);
      matching->place_of[card] = place;
      return TRUE;
    }
  }

  return FALSE;
}

void
mallette_cards_imagine (gpointer state, int seat, MalletteRandom *random)
{
  MalletteCardsTable *self = state;
  Matching matching = { .left = self->stock, .random = random };
  guint64 places = 0;
  int n_places = 0;

  for (int i = 0; i < self->n_held + self->n_stock; i++) {
    gboolean held = i < self->n_held;

    if (held && (self->holders[i] == seat || mallette_cards_count (self->may_be[i]) == 1))
      continue;

    matching.may_be[n_places] = (held ? self->may_be[i] : self->stock_may_be) & self->stock;
    matching.holders[n_places] = held ? self->holders[i] : MALLETTE_CARDS_MAX_HANDS;
    places |= G_GUINT64_CONSTANT (1) << n_places++;
  }

  /* In a random order, so that no hand has the pick of the cards. */
  while (places) {
    int place = mallette_random_bit (random, places);

    places ^= G_GUINT64_CONSTANT (1) << place;
    matching.tried = 0;
    if (!serve (&matching, place))
      g_error ("No deal agrees with what has been seen");
  }

  MALLETTE_FOR_EACH_BIT (card, self->stock & ~matching.left) {
    int holder = matching.holders[matching.place_of[card]];

    if (holder < MALLETTE_CARDS_MAX_HANDS) {
      self->hands[holder] |= MALLETTE_CARD_BIT (card);
      self->stock &= ~MALLETTE_CARD_BIT (card);
    }
  }
}
