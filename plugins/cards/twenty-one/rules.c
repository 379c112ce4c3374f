/* Vingt-et-un, from ../README.md. Options: duels, rules.
 *
 * A move is a card from chance, TWENTY_ONE_HIT, TWENTY_ONE_STAND, or TWENTY_ONE_BET plus a stake.
 */

#include "twenty-one.h"

#include <math.h>

#define TOKENS 50
#define SOFT_ACE 10 /* what an ace may drop by */
/* One duel moves a lead by about 12 tokens, and a lead of that size is worth about 340. */
#define LEAD_WEIGHT 28
/* After so many imagined hands, any will do: people bluff. */
#define MAX_TRIES 40
#define PLAYER TWENTY_ONE_PLAYER
#define BANKER TWENTY_ONE_BANKER

static int
sum_cards (const TwentyOne *self, const guint8 *cards, int count)
{
  MalletteCards hand = 0;
  int total, aces;

  for (int i = 0; i < count; i++) {
    if (cards[i] == MALLETTE_CARD_BACK)
      return -1;
    hand |= MALLETTE_CARD_BIT (cards[i]);
  }

  total = mallette_cards_sum_pips (hand);
  aces = mallette_cards_count (hand & MALLETTE_RANK_CARDS (MALLETTE_ACE));
  if (self->standard)
    return aces == 2 && count == 2 ? TWENTY_ONE_LIMIT : total;

  for (; aces > 0 && total > TWENTY_ONE_LIMIT; aces--)
    total -= SOFT_ACE;

  return total;
}

int
twenty_one_get_total (const TwentyOne *self, TwentyOneSide side)
{
  return sum_cards (self, self->duel.cards[side], self->duel.n_cards[side]);
}

int
twenty_one_get_lead (const TwentyOne *self, int seat)
{
  int richest = 0;

  for (int other = 0; other < self->table.n_seats; other++) {
    if (other != seat)
      richest = MAX (richest, self->table.scores[other]);
  }

  return self->table.scores[seat] - richest;
}

static int
get_bank_bonus (const TwentyOne *self)
{
  return !self->standard;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const guint8 duels[] = { 12, 30, 60 };
  TwentyOne *self = state;

  self->n_duels = duels[setup->options[0]];
  self->standard = setup->options[1];
  self->duel.seats[BANKER] = self->next_seats[BANKER] = setup->n_seats - 1;
  mallette_cards_set_up (state, setup->n_seats, 0, 0);
  mallette_cards_await_seat (state, 0);
  for (int seat = 0; seat < setup->n_seats; seat++)
    self->table.scores[seat] = TOKENS;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const TwentyOne *self = state;
  const MalletteCardsTable *table = &self->table;
  int count = 0;

  if (table->actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (table, moves);

  if (self->duel.n_cards[PLAYER] > 0 && !table->ended) {
    moves[count++] = TWENTY_ONE_HIT;
    moves[count++] = TWENTY_ONE_STAND;
  } else {
    for (int stake = table->mover == self->next_seats[PLAYER];
         stake <= MIN (table->scores[table->mover], TWENTY_ONE_MAX_BET); stake++)
      moves[count++] = TWENTY_ONE_BET + stake;
  }

  return count;
}

static gboolean
is_finished (const TwentyOne *self)
{
  int n_solvent = 0;

  for (int seat = 0; seat < self->table.n_seats; seat++)
    n_solvent += self->table.scores[seat] > 0;

  return self->table.n_finished >= self->n_duels || n_solvent == 1;
}

static void
find_next_duel (TwentyOne *self)
{
  MalletteCardsTable *table = &self->table;
  guint8 *seats = self->next_seats;

  do {
    seats[PLAYER] = mallette_cards_get_left (table, seats[PLAYER]);
    if (seats[PLAYER] == seats[BANKER]) {
      seats[BANKER] = mallette_cards_get_left (table, seats[BANKER]);
      seats[PLAYER] = mallette_cards_get_left (table, seats[BANKER]);
      if (seats[PLAYER] == 0 && is_finished (self)) {
        table->actor = MALLETTE_NOBODY;
        return;
      }
    }
  } while (table->scores[seats[PLAYER]] == 0 || table->scores[seats[BANKER]] == 0);

  mallette_cards_await_seat (table, seats[PLAYER]);
}

static void
settle (TwentyOne *self, gboolean won)
{
  MalletteCardsTable *table = &self->table;
  int banker = self->duel.seats[BANKER];

  self->duel.won = won;
  for (int i = 0; i < table->n_seats; i++) {
    int seat = (self->duel.seats[PLAYER] + i) % table->n_seats, stake = self->duel.stakes[seat];
    int gain = won ? MIN (stake, table->scores[banker]) : -stake;

    mallette_cards_pay (table, seat, gain);
    mallette_cards_pay (table, banker, -gain);
  }

  mallette_cards_end_deal (table);
  find_next_duel (self);
}

static void
bet (TwentyOne *self, int stake)
{
  MalletteCardsTable *table = &self->table;
  int seat = table->mover;

  if (table->ended) {
    table->ended = FALSE;
    memset (table->gains, 0, sizeof table->gains);
    memset (&self->duel, 0, sizeof self->duel);
    memcpy (self->duel.seats, self->next_seats, sizeof self->next_seats);
    mallette_cards_refill (table, MALLETTE_WHOLE_PACK);
  }

  self->duel.stakes[seat] = stake;
  do
    seat = mallette_cards_get_left (table, seat);
  while (seat == self->duel.seats[BANKER] || table->scores[seat] == 0);

  mallette_cards_await_seat (table, seat);
  if (seat == self->duel.seats[PLAYER])
    mallette_cards_await_card (table, seat);
}

static void
stand (TwentyOne *self)
{
  int bank = twenty_one_get_total (self, BANKER);

  if (self->duel.side == BANKER) {
    settle (self, bank > TWENTY_ONE_LIMIT ||
                    twenty_one_get_total (self, PLAYER) > bank + get_bank_bonus (self));
  } else {
    self->duel.side = BANKER;
    self->table.mover = self->duel.seats[BANKER];
    mallette_cards_await_card (&self->table, MALLETTE_CARDS_FACE_UP);
  }
}

static void
receive (TwentyOne *self, int card)
{
  TwentyOneDuel *duel = &self->duel;
  int side = self->table.receiver == MALLETTE_CARDS_SPARE ? BANKER : duel->side;
  int total;

  self->table.stock &= ~MALLETTE_CARD_BIT (card);
  self->table.n_stock--;
  duel->cards[side][duel->n_cards[side]++] = card;
  total = twenty_one_get_total (self, side);

  if (duel->n_cards[side] == 1)
    mallette_cards_await_card (&self->table,
                               side == PLAYER ? MALLETTE_CARDS_SPARE : duel->seats[PLAYER]);
  else if (total < TWENTY_ONE_LIMIT - (side == BANKER ? get_bank_bonus (self) : 0))
    mallette_cards_await_seat (&self->table, duel->seats[side]);
  else if (side == PLAYER && total > TWENTY_ONE_LIMIT)
    settle (self, FALSE);
  else
    stand (self);
}

static void
apply (gpointer state, MalletteMove move)
{
  if (move >= TWENTY_ONE_BET)
    bet (state, move - TWENTY_ONE_BET);
  else if (move == TWENTY_ONE_HIT)
    mallette_cards_await_card (state, MALLETTE_CARDS_FACE_UP);
  else if (move == TWENTY_ONE_STAND)
    stand (state);
  else
    receive (state, move);
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move >= TWENTY_ONE_BET)
    mallette_write_word (text, "bet:%d", (int) (move - TWENTY_ONE_BET));
  else if (move >= TWENTY_ONE_HIT)
    mallette_write_word (text, "%s", move == TWENTY_ONE_HIT ? "hit" : "stand");
  else
    mallette_cards_write_move (state, move, text);
}

static void
hide (TwentyOne *self, TwentyOneSide side, int count)
{
  for (int i = 0; i < MIN (count, self->duel.n_cards[side]); i++) {
    if (self->duel.cards[side][i] != MALLETTE_CARD_BACK)
      self->table.stock |= MALLETTE_CARD_BIT (self->duel.cards[side][i]);
    self->duel.cards[side][i] = MALLETTE_CARD_BACK;
  }
}

static void
observe (gpointer state, int seat)
{
  TwentyOne *self = state;

  if (self->duel.side == PLAYER)
    hide (self, BANKER, 1);
  if (seat != self->duel.seats[PLAYER] && !self->table.ended &&
      twenty_one_get_total (self, PLAYER) < TWENTY_ONE_LIMIT)
    hide (self, PLAYER, 2);
}

/* A player whose cards are still hidden has never reached 21. */
static gboolean
has_reached_limit (const TwentyOne *self)
{
  for (int count = 2; count <= self->duel.n_cards[PLAYER]; count++) {
    if (sum_cards (self, self->duel.cards[PLAYER], count) >= TWENTY_ONE_LIMIT)
      return TRUE;
  }

  return FALSE;
}

/* Where a sound player stops against a sound bank, and the bank against such a player. */
static int
get_usual_stand (const TwentyOne *self, TwentyOneSide side)
{
  return 15 + get_bank_bonus (self) + (side == BANKER);
}

/* The chance that a player with these cards would have drawn, and stood, as this one did. */
static double
weigh_choices (const TwentyOne *self)
{
  int n_cards = self->duel.n_cards[PLAYER];
  double chance = 1;

  for (int count = 2; count < n_cards + (self->duel.side == BANKER); count++) {
    int excess = sum_cards (self, self->duel.cards[PLAYER], count) - get_usual_stand (self, PLAYER);
    double stands = CLAMP (0.6 + 0.2 * excess, 0.05, 0.95);

    chance *= count < n_cards ? 1 - stands : stands;
  }

  return chance;
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  TwentyOne *self = state;
  TwentyOneDuel seen = self->duel;
  MalletteCards unseen = self->table.stock;
  int n_tries = 0;

  do {
    self->table.stock = unseen;
    for (int i = 0; i < 4; i++) {
      if (seen.cards[i / 2][i % 2] == MALLETTE_CARD_BACK)
        self->duel.cards[i / 2][i % 2] = g_bit_nth_lsf (
          mallette_cards_draw (&self->table.stock, 1, random), -1);
    }
  } while (seen.cards[PLAYER][0] == MALLETTE_CARD_BACK &&
           (has_reached_limit (self) ||
            (++n_tries < MAX_TRIES && mallette_random_unit (random) > weigh_choices (self))));
}

/* The least stake, and cards up to the usual total. */
static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const TwentyOne *self = state;

  if (moves[0] >= TWENTY_ONE_BET)
    return moves[0];

  return twenty_one_get_total (self, self->duel.side) < get_usual_stand (self, self->duel.side)
           ? TWENTY_ONE_HIT
           : TWENTY_ONE_STAND;
}

/* The lead over the richest rival, against how far the duels to come can swing it. So a seat that
 * trails stakes high near the end, and one that leads stakes low. */
static int
evaluate (gconstpointer state, int seat)
{
  const TwentyOne *self = state;
  const MalletteCardsTable *table = &self->table;
  int per_round = table->n_seats * (table->n_seats - 1);
  int n_left = (self->n_duels + per_round - 1) / per_round * per_round - table->n_finished;

  return LEAD_WEIGHT * twenty_one_get_lead (self, seat) / sqrt (MAX (n_left, 1));
}

static gboolean
continues_turn (gconstpointer state)
{
  const TwentyOne *self = state;

  return self->table.actor >= 0 && !self->table.ended && self->duel.n_cards[self->duel.side] > 2;
}

const MalletteRules twenty_one_rules = {
  .state_size = sizeof (TwentyOne),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = twenty_one_describe,
  .explain_result = mallette_cards_explain_tokens,
  .standing = mallette_cards_count_tokens,
  .observe = observe,
  .observe_move = mallette_cards_observe_move,
  .imagine = imagine,
  .reason = twenty_one_reason,
  .sketch = twenty_one_sketch,
  .evaluate = evaluate,
  .round = mallette_cards_round,
  .instinct = instinct,
  .continues_turn = continues_turn,
  .deal = mallette_cards_round,
};
