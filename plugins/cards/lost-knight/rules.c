/* Le chevalier égaré, from ../README.md. No options. Every move is a card, given by chance.
 */

#include "lost-knight.h"

#define LEFT_OUT (MALLETTE_RANK_CARDS (MALLETTE_KING) & ~MALLETTE_SUIT_CARDS (MALLETTE_CLUBS))
#define FIRST_SUITS (MALLETTE_SUIT_CARDS (MALLETTE_CLUBS) | MALLETTE_SUIT_CARDS (MALLETTE_HEARTS))

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_cards_set_up (state, setup->n_seats, 1,
                         MALLETTE_N_CARDS - mallette_cards_count (LEFT_OUT));
  mallette_cards_refill (state, ~LEFT_OUT);
}

/* A card of each pair in @hand. */
static MalletteCards
find_pairs (MalletteCards hand)
{
  return hand & hand >> MALLETTE_N_RANKS & FIRST_SUITS;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteCardsTable *table = state;
  MalletteCards hand = mallette_cards_is_dealing (table)
                         ? 0
                         : table->hands[mallette_cards_find_holder (table, table->mover)];

  return mallette_cards_list (hand | table->stock, moves);
}

static void
lay_pairs (LostKnight *self, int seat)
{
  MALLETTE_FOR_EACH_BIT (card, find_pairs (self->table.hands[seat])) {
    self->table.hands[seat] &= ~(MALLETTE_CARD_BIT (card) |
                                 MALLETTE_CARD_BIT (LOST_KNIGHT_TWIN (card)));
    self->table.counts[seat] -= 2;
    self->pairs[self->n_pairs++] = card;
  }
}

/* The two seats know where the card is now. For the others, it was any that the giver might hold.
 */
static void
remember (LostKnight *self, int giver, int taker, int card)
{
  for (int seat = 0; seat < self->table.n_seats; seat++) {
    MalletteCards *lacks = self->lacks[seat];

    if (seat != giver && seat != taker) {
      lacks[taker] &= lacks[giver];
      continue;
    }

    for (int holder = 0; holder < self->table.n_seats; holder++)
      lacks[holder] |= MALLETTE_CARD_BIT (card);
    lacks[taker] &= ~MALLETTE_CARD_BIT (card);
  }
}

static void
pass_turn (LostKnight *self, int from)
{
  MalletteCardsTable *table = &self->table;

  table->mover = mallette_cards_find_holder (table, from);
  mallette_cards_await_card (table, table->mover);
  if (self->n_pairs == LOST_KNIGHT_N_PAIRS) {
    mallette_cards_pay (table, table->mover, -1);
    mallette_cards_end_deal (table);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  LostKnight *self = state;
  MalletteCardsTable *table = &self->table;
  int taker = table->mover, giver = mallette_cards_find_holder (table, taker);

  if (!mallette_cards_is_dealing (table)) {
    if (!(table->hands[taker] & MALLETTE_CARD_BIT (LOST_KNIGHT_TWIN (move))))
      remember (self, giver, taker, move);
    table->hands[giver] &= ~MALLETTE_CARD_BIT (move);
    table->counts[giver]--;
    table->hands[taker] |= MALLETTE_CARD_BIT (move);
    table->counts[taker]++;
    lay_pairs (self, taker);
    pass_turn (self, taker);
  } else if (mallette_cards_deal (table, move, sizeof *self)) {
    for (int seat = 0; seat < table->n_seats; seat++)
      lay_pairs (self, seat);
    pass_turn (self, table->n_seats - 1);
  }
}

static int
thrower (gconstpointer state)
{
  const MalletteCardsTable *table = state;

  return mallette_cards_is_dealing (table) ? MALLETTE_NOBODY : table->mover;
}

static void
observe (gpointer state, int seat)
{
  LostKnight *self = state;
  MalletteCardsTable *table = &self->table;

  for (int other = 0; other < table->n_seats; other++) {
    MalletteCards known = table->n_stock > 0 ? 0 : MALLETTE_WHOLE_PACK;

    if (other == seat)
      continue;

    for (int third = 0; third < table->n_seats; third++) {
      if (third != other && third != seat && table->counts[third] > 0)
        known &= seat >= 0 ? self->lacks[seat][third] : 0;
    }
    table->stock |= table->hands[other] & ~known;
    table->hands[other] &= known;
    memset (self->lacks[other], 0, sizeof self->lacks[other]);
  }
}

static MalletteMove
observe_move (gconstpointer state, MalletteMove move, int seat)
{
  const MalletteCardsTable *table = state;

  if (!mallette_cards_is_dealing (table) &&
      (seat == mallette_cards_find_holder (table, table->mover) ||
       table->hands[table->mover] & MALLETTE_CARD_BIT (LOST_KNIGHT_TWIN (move))))
    return move;

  return mallette_cards_observe_move (state, move, seat);
}

/* Deals until no hand holds a pair, since it would have been laid down. */
static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  LostKnight *self = state;
  MalletteCardsTable *table = &self->table;
  MalletteCards hands[MALLETTE_CARDS_MAX_HANDS], left, pairs;
  int missing[LOST_KNIGHT_MAX_SEATS];

  for (int other = 0; other < table->n_seats; other++)
    missing[other] = table->counts[other] - mallette_cards_count (table->hands[other]);

  do {
    memcpy (hands, table->hands, sizeof hands);
    left = mallette_cards_share (table->stock, table->n_seats, missing,
                                 seat >= 0 ? self->lacks[seat] : NULL, hands, random);
    pairs = 0;
    for (int other = 0; other < table->n_seats; other++)
      pairs |= find_pairs (hands[other]);
  } while (pairs && table->n_stock == 0);

  memcpy (table->hands, hands, sizeof hands);
  table->stock = left;
}

static void
tell_first_pairs (GString *text, const LostKnight *after)
{
  MalletteCards cards = 0;
  g_autofree char *names = NULL;

  for (int i = 0; i < after->n_pairs; i++)
    cards |= MALLETTE_CARD_BIT (after->pairs[i]) |
             MALLETTE_CARD_BIT (LOST_KNIGHT_TWIN (after->pairs[i]));
  names = mallette_cards_name_all (cards);
  if (cards)
    /* Translators: a list of cards. */
    mallette_add_sentence (text, _ ("On pose les premières paires : %s."), names);
}

static char *
describe (const MalletteTelling *telling)
{
  const LostKnight *before = telling->before, *after = telling->after;
  const char *const *names = telling->names;
  int taker = before->table.mover, giver = mallette_cards_find_holder (&before->table, taker);
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table)) {
    mallette_cards_tell_deal (text, telling);
    tell_first_pairs (text, after);
    return g_string_free (text, text->len == 0);
  }

  /* Translators: a player, then a card, then a player. */
  mallette_add_sentence (text, _ ("%s tire %s chez %s."), names[taker],
                         mallette_card_get_definite_name (telling->move == MALLETTE_MOVE_HIDDEN
                                                            ? MALLETTE_CARD_BACK
                                                            : (int) telling->move),
                         names[giver]);
  if (after->n_pairs > before->n_pairs)
    mallette_add_sentence (text, "%s", _ ("Une paire !"));
  MALLETTE_FOR_EACH_BIT (seat, 1u << taker | 1u << giver) {
    if (after->table.counts[seat] == 0)
      /* Translators: a player. */
      mallette_add_sentence (text, _ ("%s n’a plus de cartes."), names[seat]);
  }

  return g_string_free (text, text->len == 0);
}

static char *
standing (gconstpointer state, int seat)
{
  int count = ((const MalletteCardsTable *) state)->counts[seat];

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d carte", "%d cartes", count), count);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  /* Translators: a player. */
  return g_strdup_printf (_ ("%s reste avec le chevalier égaré, et coiffe la casserole."),
                          names[((const MalletteCardsTable *) state)->mover]);
}

static char *
sketch (gconstpointer state)
{
  return mallette_cards_sketch_hands (state, NULL);
}

const MalletteRules lost_knight_rules = {
  .state_size = sizeof (LostKnight),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = mallette_cards_write_move,
  .describe = describe,
  .explain_result = explain_result,
  .standing = standing,
  .thrower = thrower,
  .observe = observe,
  .observe_move = observe_move,
  .imagine = imagine,
  .sketch = sketch,
};
