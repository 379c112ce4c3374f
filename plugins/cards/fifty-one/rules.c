/* Cinquante-et-un, from ../README.md. Options: seven, deals.
 *
 * A move is a card, with the value of a seven above it where that is chosen.
 */

#include "fifty-one.h"

#define HAND_SIZE 5
#define HIGH_SEVEN 7

int
fifty_one_get_value (FiftyOneSeven seven, MalletteMove move)
{
  static const gint8 values[MALLETTE_N_RANKS] = { 1, 8, 0, -1, 2, 3, 4, 1 };

  if (move >= MALLETTE_N_CARDS)
    return move >> 8;

  return MALLETTE_CARD_RANK (move) == MALLETTE_SEVEN && seven == FIFTY_ONE_HIGH
           ? HIGH_SEVEN
           : values[MALLETTE_CARD_RANK (move)];
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  FiftyOne *self = state;

  self->seven = setup->options[0];
  mallette_cards_set_up (state, setup->n_seats, mallette_cards_count_deals (setup->options[1]),
                         HAND_SIZE * setup->n_seats);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const FiftyOne *self = state;
  int count = 0;

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);

  MALLETTE_FOR_EACH_BIT (card, self->table.hands[self->table.mover]) {
    if (MALLETTE_CARD_RANK (card) == MALLETTE_SEVEN && self->seven == FIFTY_ONE_EITHER) {
      moves[count++] = FIFTY_ONE_SEVEN (card, 1);
      moves[count++] = FIFTY_ONE_SEVEN (card, HIGH_SEVEN);
    } else {
      moves[count++] = card;
    }
  }

  return count;
}

static void
add_to_pile (FiftyOne *self, MalletteMove move, int next)
{
  MalletteCardsTable *table = &self->table;

  self->pile[self->n_pile++] = FIFTY_ONE_CARD (move);
  self->total += fifty_one_get_value (self->seven, move);

  if (self->total >= FIFTY_ONE_LIMIT) {
    mallette_cards_pay (table, table->mover, -1);
    mallette_cards_end_deal (table);
    return;
  }

  mallette_cards_await_seat (table, next);
  if (table->n_stock > 0)
    mallette_cards_await_card (table, next);
}

static void
apply (gpointer state, MalletteMove move)
{
  FiftyOne *self = state;
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    if (mallette_cards_deal (table, move, G_STRUCT_OFFSET (FiftyOne, seven)))
      mallette_cards_await_card (table, MALLETTE_CARDS_FACE_UP);
  } else if (self->n_pile == 0) {
    mallette_cards_turn_up (table, move);
    add_to_pile (self, move, mallette_cards_get_dealer (table));
  } else if (table->actor == MALLETTE_CHANCE) {
    mallette_cards_give (table, table->mover, move);
    mallette_cards_await_seat (table, table->mover);
  } else {
    mallette_cards_lay (table, table->mover, FIFTY_ONE_CARD (move));
    add_to_pile (self, move, mallette_cards_get_left (table, table->mover));
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move < MALLETTE_N_CARDS)
    mallette_cards_write_move (state, move, text);
  else
    mallette_write_word (text, "%s:%d", mallette_card_get_word (FIFTY_ONE_CARD (move)),
                         (int) (move >> 8));
}

/* Plays its highest card that is safe, and so keeps the low ones for the end. */
static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const FiftyOne *self = state;
  MalletteMove choice = moves[0];
  int best = G_MININT;

  for (int i = 0; i < n_moves; i++) {
    int total = self->total + fifty_one_get_value (self->seven, moves[i]);

    if (total < FIFTY_ONE_LIMIT && total > best) {
      best = total;
      choice = moves[i];
    }
  }

  return choice;
}

static char *
describe (const MalletteTelling *telling)
{
  const FiftyOne *before = telling->before, *after = telling->after;
  g_autofree char *total = mallette_cards_format_score (after->total, FALSE);
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table))
    mallette_cards_tell_deal (text, telling);
  else if (before->n_pile == 0)
    /* Translators: a card, then a number. */
    mallette_add_sentence (text, _ ("On retourne %s : le total part de %s."),
                           mallette_card_get_definite_name (telling->move), total);
  else if (telling->actor >= 0)
    /* Translators: a player, then a card, then a number. */
    mallette_add_sentence (text, _ ("%s joue %s et annonce %s."), telling->names[telling->actor],
                           mallette_card_get_definite_name (FIFTY_ONE_CARD (telling->move)), total);
  else if (telling->move != MALLETTE_MOVE_HIDDEN)
    mallette_cards_tell_draw (text, telling, before->table.mover);

  if (after->table.ended)
    mallette_cards_tell_gains (text, &after->table, telling->names);

  return g_string_free (text, text->len == 0);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const FiftyOne *self = state;

  if (self->table.n_deals > 1)
    return g_strdup (_ ("Atteindre 51 a coûté un point à chaque donne."));

  /* Translators: a player, then a number. */
  return g_strdup_printf (_ ("%s a porté le total à %d."), names[self->table.mover], self->total);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const FiftyOne *self = state;
  MalletteCards kept = self->table.hands[self->table.mover] &
                       ~MALLETTE_CARD_BIT (FIFTY_ONE_CARD (move));
  MalletteMove moves[2 * (HAND_SIZE + 1)];
  int value = fifty_one_get_value (self->seven, move), room = FIFTY_ONE_LIMIT - 1 - self->total;
  int n_safe = 0, highest = G_MININT;

  for (int i = list_moves (state, moves) - 1; i >= 0; i--) {
    int other = fifty_one_get_value (self->seven, moves[i]);

    n_safe += other <= room;
    highest = other <= room ? MAX (highest, other) : highest;
  }

  if (value > room)
    return n_safe ? NULL : g_strdup (_ ("Aucune carte ne peut plus vous sauver."));
  if (value == room)
    return g_strdup (_ ("À 50, le suivant n’a plus que le neuf ou le dix pour s’en tirer."));
  if (n_safe == 1)
    return g_strdup (_ ("C’est le seul coup qui vous garde sous 51."));
  if (value == highest && value > 1)
    return g_strdup (_ (
      "C’est votre plus grosse carte qui passe sous 51 : jouez-la tant qu’il reste de la place."));
  if (kept & (MALLETTE_RANK_CARDS (MALLETTE_NINE) | MALLETTE_RANK_CARDS (MALLETTE_TEN)))
    return g_strdup (_ ("Il vous restera un neuf ou un dix, qui ne fait jamais monter le total."));

  return NULL;
}

static char *
sketch (gconstpointer state)
{
  const FiftyOne *self = state;

  return mallette_cards_sketch_hands (state,
                                      /* Translators: a number. */
                                      g_strdup_printf (_ ("Total : %d"), self->total));
}

const MalletteRules fifty_one_rules = {
  .state_size = sizeof (FiftyOne),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = describe,
  .explain_result = explain_result,
  .observe = mallette_cards_observe,
  .observe_move = mallette_cards_observe_move,
  .imagine = mallette_cards_imagine,
  .reason = reason,
  .sketch = sketch,
  .round = mallette_cards_round,
  .instinct = instinct,
  .deal = mallette_cards_round,
};
