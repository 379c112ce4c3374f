/* Le chien, from ../README.md. Option: deals. A move is a card, a pass or DOG_TAKE. */

#include "dog.h"

#define MAX_TURNS 200

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_cards_set_up (state, setup->n_seats, mallette_cards_count_deals (setup->options[0]),
                         MALLETTE_N_CARDS);
}

static MalletteCards
get_wanted (const Dog *self)
{
  if (self->followed)
    return MALLETTE_WHOLE_PACK;

  return self->n_pile ? MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (self->pile[self->n_pile - 1]))
                      : MALLETTE_CARD_BIT (DOG_FIRST_CARD);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Dog *self = state;
  MalletteCards playable = self->table.hands[self->table.mover] & get_wanted (self);

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);
  if (playable)
    return mallette_cards_list (playable, moves);

  moves[0] = self->n_pile > 1 ? DOG_TAKE : MALLETTE_CARDS_PASS;

  return 1;
}

static void
end_deal (Dog *self)
{
  MalletteCardsTable *table = &self->table;
  int last = 0;

  for (int count = 1; self->n_placed < table->n_seats; count++) {
    for (int i = 1; i <= table->n_seats; i++) {
      int seat = (table->mover + i) % table->n_seats;

      if (table->counts[seat] == count) {
        self->places[seat] = ++self->n_placed;
        last = seat;
      }
    }
  }

  for (int seat = 0; seat < table->n_seats; seat++) {
    mallette_cards_pay (table, seat, table->n_seats - self->places[seat]);
    mallette_cards_pay (table, last, self->places[seat] - table->n_seats);
  }
  mallette_cards_end_deal (table);
}

static void
end_turn (Dog *self)
{
  MalletteCardsTable *table = &self->table;

  self->followed = FALSE;
  if (table->counts[table->mover] == 0)
    self->places[table->mover] = ++self->n_placed;

  if (++self->n_turns == MAX_TURNS || self->n_placed == table->n_seats - 1)
    end_deal (self);
  else
    mallette_cards_await_seat (table, mallette_cards_find_holder (table, table->mover));
}

static void
open_deal (MalletteCardsTable *table)
{
  while (!(table->hands[table->mover] & MALLETTE_CARD_BIT (DOG_FIRST_CARD)))
    mallette_cards_await_seat (table, mallette_cards_get_left (table, table->mover));
  mallette_cards_show (table, table->mover, MALLETTE_CARD_BIT (DOG_FIRST_CARD));
}

static void
apply (gpointer state, MalletteMove move)
{
  Dog *self = state;
  MalletteCardsTable *table = &self->table;

  if (table->actor == MALLETTE_CHANCE) {
    if (mallette_cards_deal (table, move, sizeof *self))
      open_deal (table);
  } else if (move < MALLETTE_N_CARDS) {
    mallette_cards_lay (table, table->mover, move);
    self->pile[self->n_pile++] = move;
    if (self->followed || table->counts[table->mover] == 0)
      end_turn (self);
    else
      self->followed = TRUE;
  } else {
    mallette_cards_deny (table, table->mover, get_wanted (self));
    if (move == DOG_TAKE)
      mallette_cards_pick_up (table, table->mover, self->pile[--self->n_pile]);
    end_turn (self);
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move == DOG_TAKE)
    mallette_write_word (text, "take");
  else
    mallette_cards_write_move (state, move, text);
}

/* Sheds from its longest suit, so as to keep a card of each. */
static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const MalletteCardsTable *table = state;
  MalletteMove one = moves[mallette_random_below (random, n_moves)],
               other = moves[mallette_random_below (random, n_moves)];
  MalletteCards hand = table->hands[table->mover];

  return mallette_cards_count (hand & MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (one))) >=
             mallette_cards_count (hand & MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (other)))
           ? one
           : other;
}

static char *
describe (const MalletteTelling *telling)
{
  const Dog *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->table.mover];
  GString *text = g_string_new (NULL);

  if (telling->actor == MALLETTE_CHANCE)
    mallette_cards_tell_deal (text, telling);
  else if (telling->move == DOG_TAKE)
    /* Translators: a player, then a card. */
    mallette_add_sentence (text, _ ("%s ne peut pas fournir et ramasse %s."), name,
                           mallette_card_get_definite_name (before->pile[before->n_pile - 1]));
  else if (telling->move == MALLETTE_CARDS_PASS)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s passe."), name);
  else
    mallette_cards_tell_play (text, telling, telling->move);

  if (telling->actor >= 0 && after->table.counts[telling->actor] == 0)
    /* Translators: a player, then a number. */
    mallette_add_sentence (text, _ ("%s n’a plus de cartes et prend la place n° %d."), name,
                           after->places[telling->actor]);
  if (after->table.ended)
    mallette_cards_tell_gains (text, &after->table, telling->names);

  return g_string_free (text, text->len == 0);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const Dog *self = state;
  int last = 0;

  while (self->places[last] != self->table.n_seats)
    last++;

  if (self->table.n_deals > 1)
    return g_strdup (_ ("À chaque donne, le chien a payé tous les autres, selon leur place."));

  /* Translators: a player. */
  return g_strdup_printf (_ ("%s est le chien, et paie chacun selon sa place."), names[last]);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const Dog *self = state;

  if (move == DOG_TAKE)
    return _ ("On ne ramasse que si l’on ne peut pas fournir.");

  return self->n_pile ? _ ("La première carte du tour doit être de la couleur du tas.")
                      : _ ("La donne s’ouvre par le huit de pique.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const Dog *self = state;
  const MalletteCardsTable *table = &self->table;
  MalletteCards hand = table->hands[table->mover], suit;
  Dog after = *self;

  if (move >= MALLETTE_N_CARDS)
    return g_strdup (_ ("Vous n’avez pas la couleur du tas."));
  if (self->n_pile == 0)
    return g_strdup (_ ("La donne s’ouvre par le huit de pique."));
  if (!self->followed)
    return g_strdup (_ ("Cette carte fournit la couleur du tas."));

  apply (&after, move);
  if (after.table.ended)
    return NULL;

  suit = MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (move));
  if (!(mallette_cards_get_possible (table, after.table.mover) & suit & ~hand))
    return g_strdup (_ ("Le joueur suivant n’a pas cette couleur : il devra ramasser."));
  if (mallette_cards_count (hand & suit) > 1)
    return g_strdup (_ ("Il vous restera de quoi fournir dans cette couleur."));

  return NULL;
}

static char *
sketch (gconstpointer state)
{
  const Dog *self = state;

  return mallette_cards_sketch_hands (
    state, self->n_pile == 0 ? NULL :
                             /* Translators: a card. */
             g_strdup_printf (_ ("Sur le tas : %s"),
                              mallette_card_get_name (self->pile[self->n_pile - 1])));
}

static gboolean
continues_turn (gconstpointer state)
{
  return ((const Dog *) state)->followed;
}

const MalletteRules dog_rules = {
  .state_size = sizeof (Dog),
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
  .refusal = refusal,
  .reason = reason,
  .sketch = sketch,
  .round = mallette_cards_round,
  .instinct = instinct,
  .is_pass = mallette_cards_is_pass,
  .continues_turn = continues_turn,
  .deal = mallette_cards_round,
};
