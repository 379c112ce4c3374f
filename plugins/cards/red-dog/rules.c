/* Red Dog, from ../README.md. Option: deals. A move is a pass, or a card and the place that
 * it beats. */

#include "red-dog.h"

#define HAND_SIZE 3
#define PURSE 20
#define MAX_STAKE 8

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  static const guint8 deals[] = { 8, 1, 20 };
  RedDog *self = state;
  int n = setup->n_seats;

  self->stake = 1;
  mallette_cards_set_up (state, n, (deals[setup->options[0]] + n - 1) / n * n, HAND_SIZE * n);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_cards_give_purses (state, PURSE);
}

static MalletteCards
get_stronger (int card)
{
  return MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (card)) &
         ~(MALLETTE_CARD_BIT (card) | (MALLETTE_CARD_BIT (card) - 1));
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const RedDog *self = state;
  int count = 0;

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);

  for (int place = 0; place < self->n_turned; place++) {
    MALLETTE_FOR_EACH_BIT (card, self->table.hands[self->table.mover] &
                                   get_stronger (red_dog_get_top (self, place)))
      moves[count++] = RED_DOG_MOVE (card, place);
  }
  if (count == 0)
    moves[count++] = MALLETTE_CARDS_PASS;

  return count;
}

static void
ante (RedDog *self)
{
  for (int seat = 0; seat < self->table.n_seats; seat++)
    mallette_cards_pay (&self->table, seat, -self->stake);
  self->pot += self->table.n_seats * self->stake;
}

static void
start_turn (RedDog *self, int seat)
{
  mallette_cards_await_seat (&self->table, seat);
  if (self->n_turned < RED_DOG_N_PLACES)
    mallette_cards_await_card (&self->table, MALLETTE_CARDS_FACE_UP);
}

static void
cover (RedDog *self, int place, int card)
{
  self->places[place][self->heights[place]++] = card;
}

static void
share_pot (RedDog *self)
{
  self->refund = self->pot / self->table.n_seats;
  self->pot %= self->table.n_seats;
  for (int seat = 0; seat < self->table.n_seats; seat++)
    mallette_cards_pay (&self->table, seat, self->refund);
}

static void
take_turn (RedDog *self, MalletteMove move)
{
  MalletteCardsTable *table = &self->table;

  if (move == MALLETTE_CARDS_PASS) {
    for (int place = 0; place < self->n_turned; place++)
      mallette_cards_deny (table, table->mover, get_stronger (red_dog_get_top (self, place)));
  } else {
    mallette_cards_lay (table, table->mover, RED_DOG_CARD (move));
    cover (self, RED_DOG_PLACE (move), RED_DOG_CARD (move));
    if (self->pot < 2 * self->stake)
      ante (self);
    self->pot -= 2 * self->stake;
    mallette_cards_pay (table, table->mover, 2 * self->stake);
    self->beaten = TRUE;
  }

  if (++self->n_turns < table->n_seats) {
    start_turn (self, mallette_cards_get_left (table, table->mover));
  } else {
    self->stake = self->beaten ? 1 : MIN (2 * self->stake, MAX_STAKE);
    mallette_cards_end_deal (table);
    if (table->actor == MALLETTE_NOBODY && table->purse)
      share_pot (self);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  RedDog *self = state;
  MalletteCardsTable *table = &self->table;

  if (table->actor >= 0) {
    take_turn (self, move);
  } else if (!mallette_cards_is_dealing (table)) {
    mallette_cards_turn_up (table, move);
    cover (self, self->n_turned++, move);
    mallette_cards_await_seat (table, table->mover);
  } else if (mallette_cards_deal (table, move, G_STRUCT_OFFSET (RedDog, stake))) {
    ante (self);
    start_turn (self, table->first);
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move <= MALLETTE_CARDS_PASS)
    mallette_cards_write_move (state, move, text);
  else
    mallette_write_word (text, "%s-%s", mallette_card_get_word (RED_DOG_CARD (move)),
                         mallette_card_get_word (red_dog_get_top (state, RED_DOG_PLACE (move))));
}

static int
thrower (gconstpointer state)
{
  const MalletteCardsTable *table = state;

  return mallette_cards_is_dealing (table) ? MALLETTE_NOBODY : table->mover;
}

static void
tell_ante (GString *text, int stake)
{
  mallette_add_sentence (text,
                         g_dngettext (GETTEXT_PACKAGE, "Chacun met %d jeton au pot.",
                                      "Chacun met %d jetons au pot.", stake),
                         stake);
}

static char *
describe (const MalletteTelling *telling)
{
  const RedDog *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->table.mover];
  int prize = 2 * before->stake;
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table)) {
    mallette_cards_tell_deal (text, telling);
    if (!mallette_cards_is_dealing (&after->table))
      tell_ante (text, after->stake);
  } else if (telling->actor == MALLETTE_CHANCE) {
    /* Translators: a player, then a card. */
    mallette_add_sentence (text, _ ("%s retourne %s."), name,
                           mallette_card_get_definite_name (telling->move));
  } else if (telling->move == MALLETTE_CARDS_PASS) {
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s ne peut rien battre."), name);
  } else {
    if (before->pot < prize)
      tell_ante (text, before->stake);
    /* Translators: a player, then a card, then a card, then a number. */
    mallette_add_sentence (
      text,
      g_dngettext (GETTEXT_PACKAGE, "%s bat %s avec %s et prend %d jeton.",
                   "%s bat %s avec %s et prend %d jetons.", prize),
      name,
      mallette_card_get_definite_name (red_dog_get_top (before, RED_DOG_PLACE (telling->move))),
      mallette_card_get_definite_name (RED_DOG_CARD (telling->move)), prize);
  }

  if (after->stake > before->stake && after->table.actor != MALLETTE_NOBODY)
    /* Translators: a number. */
    mallette_add_sentence (text, _ ("Personne n’a gagné : la mise passe à %d."), after->stake);
  if (after->refund > 0)
    /* Translators: %d is a number of tokens. */
    mallette_add_sentence (text, _ ("On partage le dernier pot : %d pour chacun."), after->refund);

  return g_string_free (text, text->len == 0);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  return _ ("Pour battre une carte, il en faut une plus haute de la même couleur.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  int prize = 2 * ((const RedDog *) state)->stake;

  if (move == MALLETTE_CARDS_PASS)
    return g_strdup (_ ("Aucune de vos cartes ne bat celles de la table."));

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Battre cette carte vous fait prendre %d jeton au pot.",
                 "Battre cette carte vous fait prendre %d jetons au pot.", prize),
    prize);
}

static char *
sketch (gconstpointer state)
{
  const RedDog *self = state;
  guint8 tops[RED_DOG_N_PLACES] = { 0 };

  for (int place = 0; place < self->n_turned; place++)
    tops[place] = red_dog_get_top (self, place);

  return mallette_cards_sketch_hands (state, mallette_cards_sketch_row (tops, self->n_turned));
}

const MalletteRules red_dog_rules = {
  .state_size = sizeof (RedDog),
  .setup = setup,
  .setup_earlier = setup_earlier,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = describe,
  .explain_result = mallette_cards_explain_tokens,
  .standing = mallette_cards_count_tokens,
  .thrower = thrower,
  .observe = mallette_cards_observe,
  .observe_move = mallette_cards_observe_move,
  .imagine = mallette_cards_imagine,
  .refusal = refusal,
  .reason = reason,
  .sketch = sketch,
  .round = mallette_cards_round,
  .is_pass = mallette_cards_is_pass,
  .deal = mallette_cards_round,
};
