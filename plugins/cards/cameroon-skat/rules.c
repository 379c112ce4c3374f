/* Skat camerounais, from ../README.md. Option: rounds. Every move is a card, given by chance.
 */

#include "cameroon-skat.h"

#define HAND_SIZE 3
#define PURSE 50

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  mallette_cards_set_up (state, setup->n_seats, (setup->options[0] + 1) * setup->n_seats,
                         HAND_SIZE * (setup->n_seats - 1));
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_cards_give_purses (state, PURSE);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  return mallette_cards_list_stock (state, moves);
}

static void
pay (CameroonSkat *self, int seat)
{
  int banker = mallette_cards_get_dealer (&self->table);
  int count = ++self->tallies[self->bank_pays ? banker : seat];
  int amount = self->bank_pays ? count + 1 : -count;

  mallette_cards_pay (&self->table, seat, amount);
  mallette_cards_pay (&self->table, banker, -amount);
  self->payments[self->n_payments++] = (CameroonSkatPayment){ seat, amount };

  if (count == CAMEROON_SKAT_LIMIT) {
    self->bank_pays = !self->bank_pays;
    memset (self->tallies, 0, sizeof self->tallies);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  CameroonSkat *self = state;
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    if (mallette_cards_deal (table, move, sizeof *self))
      mallette_cards_await_card (table, MALLETTE_CARDS_FACE_UP);
    else if (table->receiver == mallette_cards_get_dealer (table))
      mallette_cards_await_card (table, table->first);
    return;
  }

  mallette_cards_turn_up (table, move);
  self->pile[self->n_pile++] = move;
  self->n_payments = 0;
  for (int seat = table->first; seat != mallette_cards_get_dealer (table);
       seat = mallette_cards_get_left (table, seat)) {
    for (int i = mallette_cards_count (table->hands[seat] &
                                       MALLETTE_RANK_CARDS (MALLETTE_CARD_RANK (move)));
         i > 0; i--)
      pay (self, seat);
  }

  if (table->n_stock == 0)
    mallette_cards_end_deal (table);
}

static int
thrower (gconstpointer state)
{
  return mallette_cards_is_dealing (state) ? MALLETTE_NOBODY : mallette_cards_get_dealer (state);
}

static char *
describe (const MalletteTelling *telling)
{
  const CameroonSkat *before = telling->before, *after = telling->after;
  const char *banker = telling->names[mallette_cards_get_dealer (&after->table)];
  GString *text = g_string_new (NULL);

  if (after->table.n_dealt == 1)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s tient la banque."), banker);
  if (mallette_cards_is_dealing (&before->table))
    return g_string_free (text, text->len == 0);

  /* Translators: a player, then a card. */
  mallette_add_sentence (text, _ ("%s retourne %s."), banker,
                         mallette_card_get_definite_name (telling->move));
  for (int i = 0; i < after->n_payments; i++) {
    const char *name = telling->names[after->payments[i].seat];
    int amount = after->payments[i].amount;

    if (amount < 0)
      /* Translators: a player, then a number. */
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s paie %d jeton.", "%s paie %d jetons.", -amount),
        name, -amount);
    else
      /* Translators: a player, then a number. */
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s reçoit %d jeton.", "%s reçoit %d jetons.", amount),
        name, amount);

    if (amount == -CAMEROON_SKAT_LIMIT)
      mallette_add_sentence (text, "%s", _ ("À la banque de payer !"));
    else if (amount == CAMEROON_SKAT_LIMIT + 1)
      mallette_add_sentence (text, "%s", _ ("Aux joueurs de payer !"));
  }

  return g_string_free (text, text->len == 0);
}

static char *
sketch (gconstpointer state)
{
  const CameroonSkat *self = state;

  return mallette_cards_sketch_hands (
    state, g_strdup (self->bank_pays ? _ ("La banque paie") : _ ("Les joueurs paient")));
}

const MalletteRules cameroon_skat_rules = {
  .state_size = sizeof (CameroonSkat),
  .setup = setup,
  .setup_earlier = setup_earlier,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = mallette_cards_write_move,
  .describe = describe,
  .explain_result = mallette_cards_explain_tokens,
  .standing = mallette_cards_count_tokens,
  .thrower = thrower,
  .sketch = sketch,
  .deal = mallette_cards_round,
};
