/* Trente et un, from ../README.md. Options: tokens, rules.
 *
 * A move is a card from chance, a word, or a THIRTY_ONE_EXCHANGE() of a card for a place in the
 * middle.
 */

#include "thirty-one.h"

#define TURNS_PER_SEAT 20
#define LEAST_TOKENS 3
#define TENS 0x78u /* the clubs from ten to king */

int
thirty_one_get_value (MalletteCards hand)
{
  static const guint8 points[MALLETTE_N_RANKS] = { 7, 8, 9, 10, 10, 10, 10, 11 };
  int sums[MALLETTE_N_SUITS] = { 0 }, best = 0;

  MALLETTE_FOR_EACH_BIT (card, hand) {
    if (mallette_cards_count (hand & MALLETTE_RANK_CARDS (MALLETTE_CARD_RANK (card))) ==
        THIRTY_ONE_HAND)
      return MALLETTE_CARD_RANK (card) == MALLETTE_ACE ? THIRTY_ONE_FIRE : THIRTY_ONE_TRIO;
    sums[MALLETTE_CARD_SUIT (card)] += points[MALLETTE_CARD_RANK (card)];
    best = MAX (best, sums[MALLETTE_CARD_SUIT (card)]);
  }

  return 2 * best;
}

MalletteCards
thirty_one_get_middle (const ThirtyOne *self)
{
  MalletteCards cards = 0;

  for (int i = 0; i < self->n_middle; i++)
    cards |= MALLETTE_CARD_BIT (self->middle[i]);

  return cards;
}

MalletteCards
thirty_one_get_outcome (const ThirtyOne *self, MalletteMove move)
{
  MalletteCards hand = self->table.hands[self->table.mover];

  if (move > THIRTY_ONE_KNOCK)
    return hand ^ MALLETTE_CARD_BIT (THIRTY_ONE_CARD (move)) ^
           MALLETTE_CARD_BIT (self->middle[THIRTY_ONE_PLACE (move)]);

  return move == THIRTY_ONE_ALL ? thirty_one_get_middle (self) : hand;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  ThirtyOne *self = state;

  memset (self->tokens, LEAST_TOKENS + setup->options[0], setup->n_seats);
  self->n_tokens = self->tokens[0] * setup->n_seats;
  self->standard = setup->options[1];
  mallette_cards_set_up (state, setup->n_seats, 0, THIRTY_ONE_HAND * setup->n_seats);
  self->playing = self->table.seated;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const ThirtyOne *self = state;
  int count = 0;

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);

  if (!self->opened) {
    moves[count++] = THIRTY_ONE_KEEP;
    moves[count++] = THIRTY_ONE_SWAP;
    return count;
  }

  MALLETTE_FOR_EACH_BIT (card, self->table.hands[self->table.mover]) {
    for (int place = 0; place < THIRTY_ONE_HAND; place++)
      moves[count++] = THIRTY_ONE_EXCHANGE (card, place);
  }
  moves[count++] = THIRTY_ONE_ALL;
  if (!self->closing && (!self->standard || self->turn > mallette_cards_count (self->playing)))
    moves[count++] = THIRTY_ONE_KNOCK;
  if (self->closing || self->standard)
    moves[count++] = MALLETTE_CARDS_PASS;

  return count;
}

static guint
find_seats_with (const ThirtyOne *self, int value)
{
  guint seats = 0;

  MALLETTE_FOR_EACH_BIT (seat, self->playing)
    seats |= (guint) (thirty_one_get_value (self->table.hands[seat]) == value) << seat;

  return seats;
}

static void
end_deal (ThirtyOne *self)
{
  MalletteCardsTable *table = &self->table;
  guint fire = find_seats_with (self, THIRTY_ONE_FIRE);
  int lowest = THIRTY_ONE_FIRE;

  MALLETTE_FOR_EACH_BIT (seat, self->playing) {
    lowest = MIN (lowest, thirty_one_get_value (table->hands[seat]));
    mallette_cards_show (table, seat, table->hands[seat]);
  }
  self->payers = fire ? self->playing & ~fire : find_seats_with (self, lowest);
  if (self->payers == self->playing)
    self->payers = 0;

  MALLETTE_FOR_EACH_BIT (seat, self->payers) {
    if (self->tokens[seat] > 0)
      self->tokens[seat]--;
    else
      table->seated &= ~(1u << seat);
  }

  table->n_to_deal = THIRTY_ONE_HAND * mallette_cards_count (table->seated);
  mallette_cards_end_deal (table);
  if (mallette_cards_count (table->seated) == 1) {
    table->scores[table->receiver] = self->n_tokens;
    table->actor = MALLETTE_NOBODY;
  }
}

static void
next_turn (ThirtyOne *self)
{
  MalletteCardsTable *table = &self->table;

  self->declared = find_seats_with (self, THIRTY_ONE_PERFECT);
  if (self->declared) {
    self->closing = TRUE;
    self->last_turn = mallette_cards_count (self->playing) - 1;
  }

  do {
    if (self->turn >= self->last_turn || find_seats_with (self, THIRTY_ONE_FIRE)) {
      end_deal (self);
      return;
    }
    self->turn++;
    mallette_cards_await_seat (table, mallette_cards_get_left (table, table->mover));
  } while (self->declared >> table->mover & 1);
}

static void
lay_out (ThirtyOne *self, int holder)
{
  self->n_middle = 0;
  MALLETTE_FOR_EACH_BIT (card, self->table.hands[holder]) {
    mallette_cards_lay (&self->table, holder, card);
    self->middle[self->n_middle++] = card;
  }
}

static void
apply_chance (ThirtyOne *self, int card)
{
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    if (mallette_cards_deal (table, card, G_STRUCT_OFFSET (ThirtyOne, tokens)))
      mallette_cards_await_card (table, MALLETTE_CARDS_SPARE);
    self->playing = table->seated;
  } else if (!self->opened) {
    mallette_cards_give (table, MALLETTE_CARDS_SPARE, card);
    if (table->counts[MALLETTE_CARDS_SPARE] == THIRTY_ONE_HAND)
      mallette_cards_await_seat (table, table->first);
  } else {
    mallette_cards_turn_up (table, card);
    self->middle[self->n_middle++] = card;
    if (self->n_middle == THIRTY_ONE_HAND)
      next_turn (self);
  }
}

static void
take_turn (ThirtyOne *self, MalletteMove move)
{
  MalletteCardsTable *table = &self->table;
  MalletteCards middle = thirty_one_get_middle (self);
  int seat = table->mover;

  if (!self->opened) {
    lay_out (self, move == THIRTY_ONE_SWAP ? seat : MALLETTE_CARDS_SPARE);
    mallette_cards_hand_over (table, MALLETTE_CARDS_SPARE, seat);
    self->opened = TRUE;
    self->last_turn = TURNS_PER_SEAT * mallette_cards_count (self->playing);
  } else if (move == THIRTY_ONE_ALL) {
    lay_out (self, seat);
    MALLETTE_FOR_EACH_BIT (card, middle)
      mallette_cards_pick_up (table, seat, card);
  } else if (move == THIRTY_ONE_KNOCK) {
    self->closing = TRUE;
    self->knocker = seat + 1;
    self->last_turn = self->turn + mallette_cards_count (self->playing) - 1;
  } else if (move != MALLETTE_CARDS_PASS) {
    mallette_cards_lay (table, seat, THIRTY_ONE_CARD (move));
    mallette_cards_pick_up (table, seat, self->middle[THIRTY_ONE_PLACE (move)]);
    self->middle[THIRTY_ONE_PLACE (move)] = THIRTY_ONE_CARD (move);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  ThirtyOne *self = state;

  if (self->table.actor == MALLETTE_CHANCE) {
    apply_chance (self, move);
    return;
  }

  take_turn (self, move);
  self->n_passes = move == MALLETTE_CARDS_PASS ? self->n_passes + 1 : 0;
  if (self->closing || self->n_passes < mallette_cards_count (self->playing)) {
    next_turn (self);
  } else if (self->table.n_stock < THIRTY_ONE_HAND || self->turn >= self->last_turn) {
    end_deal (self);
  } else {
    self->n_middle = self->n_passes = 0;
    mallette_cards_await_card (&self->table, MALLETTE_CARDS_FACE_UP);
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = { "keep", "swap", "all", "knock" };
  const ThirtyOne *self = state;

  if (move > THIRTY_ONE_KNOCK)
    mallette_write_word (text, "%s-%s", mallette_card_get_word (THIRTY_ONE_CARD (move)),
                         mallette_card_get_word (self->middle[THIRTY_ONE_PLACE (move)]));
  else if (move >= THIRTY_ONE_KEEP)
    mallette_write_word (text, "%s", words[move - THIRTY_ONE_KEEP]);
  else
    mallette_cards_write_move (state, move, text);
}

/* One of the hands worth 31 that hold the @known cards and no others but @unseen ones; or none. */
static MalletteCards
pick_perfect (MalletteCards known, MalletteCards unseen, MalletteRandom *random)
{
  MalletteCards choice = 0;
  int count = 0;

  for (MalletteCards tens = TENS; tens; tens = (tens - 1) & TENS) {
    for (int suit = 0; suit < MALLETTE_N_SUITS && mallette_cards_count (tens) == 2; suit++) {
      MalletteCards hand = (tens | MALLETTE_CARD_BIT (MALLETTE_ACE)) << MALLETTE_N_RANKS * suit;

      if ((hand & ~unseen) == known && mallette_random_below (random, ++count) == 0)
        choice = hand;
    }
  }

  return choice;
}

/* Deals until the hands worth 31 are those that were declared, and none is an undeclared fire. */
static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  ThirtyOne *self = state;
  MalletteCardsTable *table = &self->table, seen = *table;

  do {
    memcpy (table->hands, seen.hands, sizeof seen.hands);
    table->stock = seen.stock;
    MALLETTE_FOR_EACH_BIT (other, self->declared) {
      table->hands[other] |= pick_perfect (table->hands[other], table->stock, random);
      table->stock &= ~table->hands[other];
    }
    for (int other = 0; other < MALLETTE_CARDS_MAX_HANDS; other++)
      table->hands[other] |= mallette_cards_draw (
        &table->stock, table->counts[other] - mallette_cards_count (table->hands[other]), random);
  } while (self->opened && !table->ended &&
           (find_seats_with (self, THIRTY_ONE_PERFECT) != self->declared ||
            find_seats_with (self, THIRTY_ONE_FIRE)));
}

static int
count_lives (const ThirtyOne *self, int seat)
{
  return self->tokens[seat] + (self->table.seated >> seat & 1);
}

static int
evaluate (gconstpointer state, int seat)
{
  const ThirtyOne *self = state;
  int all = 0;

  MALLETTE_FOR_EACH_BIT (other, self->table.seated)
    all += count_lives (self, other);

  return 100 * count_lives (self, seat) - 100 * all / self->table.n_seats;
}

/* Takes the best hand on offer, and knocks with a good one that it cannot better. */
static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const ThirtyOne *self = state;
  MalletteMove choice = moves[0];
  int best = G_MININT;

  if (!self->opened)
    return thirty_one_get_value (self->table.hands[self->table.mover]) >= 2 * 18 ? THIRTY_ONE_KEEP
                                                                                 : THIRTY_ONE_SWAP;

  for (int i = 0; i < n_moves; i++) {
    int worth = thirty_one_get_value (thirty_one_get_outcome (self, moves[i]));

    if (moves[i] == THIRTY_ONE_KNOCK)
      worth += worth >= 2 * 25 ? 3 : -12;
    if (worth > best) {
      best = worth;
      choice = moves[i];
    }
  }

  return choice;
}

const MalletteRules thirty_one_rules = {
  .state_size = sizeof (ThirtyOne),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = thirty_one_describe,
  .explain_result = thirty_one_explain_result,
  .standing = thirty_one_standing,
  .observe = mallette_cards_observe,
  .observe_move = mallette_cards_observe_move,
  .imagine = imagine,
  .reason = thirty_one_reason,
  .sketch = thirty_one_sketch,
  .evaluate = evaluate,
  .round = mallette_cards_round,
  .instinct = instinct,
  .is_pass = mallette_cards_is_pass,
  .deal = mallette_cards_round,
};
