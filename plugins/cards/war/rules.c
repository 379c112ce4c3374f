/* Bataille, from ../README.md. Options: tricks, rules. Every move is a card, given by chance.
 */

#include "war.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const guint8 limits[] = { 0, 50, 100 };
  War *self = state;

  self->limit = limits[setup->options[0]];
  self->standard = setup->options[1];
  mallette_cards_set_up (state, 2, 1, MALLETTE_N_CARDS);
}

/* The places in the trick of the cards that @seat has laid and that are still hidden. */
static guint32
get_hidden (const War *self, int seat)
{
  guint32 laid = (G_GUINT64_CONSTANT (1) << self->n_laid) - 1;

  return self->taker ? 0 : self->face_down & laid & 0x55555555u << seat;
}

int
war_count_heap (const War *self, int seat)
{
  return self->table.counts[seat] - mallette_cards_count (get_hidden (self, seat));
}

static int
count_cards (const War *self, int seat)
{
  return war_count_heap (self, seat) + mallette_cards_count (self->winnings[seat]);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const War *self = state;
  int seat = self->n_laid % 2;
  MalletteCards heap = self->table.hands[seat] | self->table.stock;

  if (mallette_cards_is_dealing (&self->table))
    return mallette_cards_list_stock (&self->table, moves);
  if (war_count_heap (self, seat) == 0)
    return mallette_cards_list (self->winnings[seat], moves);

  MALLETTE_FOR_EACH_BIT (i, get_hidden (self, seat)) {
    if (self->laid[i] != MALLETTE_CARD_BACK)
      heap &= ~MALLETTE_CARD_BIT (self->laid[i]);
  }

  return mallette_cards_list (heap, moves);
}

static void
take_trick (War *self, int taker)
{
  for (int i = 0; i < self->n_laid; i++) {
    if (self->face_down >> i & 1)
      mallette_cards_lay (&self->table, i % 2, self->laid[i]);
    self->winnings[taker] |= MALLETTE_CARD_BIT (self->laid[i]);
  }
  self->taker = taker + 1;
  self->n_tricks++;
}

static void
compare (War *self)
{
  int lead = MALLETTE_CARD_RANK (self->laid[self->n_laid - 2]) -
             MALLETTE_CARD_RANK (self->laid[self->n_laid - 1]);

  if (lead != 0)
    take_trick (self, (lead < 0) == self->standard);
  else if ((self->standard || self->n_laid == 2) && self->n_laid < MALLETTE_N_CARDS)
    self->face_down |= 3u << self->n_laid;
}

static void
check_end (War *self)
{
  MalletteCardsTable *table = &self->table;
  int first = count_cards (self, 0), second = count_cards (self, 1);

  if (first == 0 || second == 0) {
    table->scores[0] = first ? MALLETTE_N_CARDS : second ? 0 : MALLETTE_N_CARDS / 2;
    table->scores[1] = MALLETTE_N_CARDS - table->scores[0];
    mallette_cards_end_deal (table);
  } else if (self->taker) {
    table->scores[0] = first;
    table->scores[1] = second;
    if (self->n_tricks == self->limit)
      mallette_cards_end_deal (table);
  }
}

static void
lay (War *self, int card)
{
  int seat = self->n_laid % 2;

  if (self->taker) {
    self->taker = self->n_laid = self->face_down = 0;
    self->fresh[0] = self->fresh[1] = 0;
    memset (self->laid, 0, sizeof self->laid);
  }

  if (war_count_heap (self, seat) == 0) {
    MALLETTE_FOR_EACH_BIT (won, self->winnings[seat])
      mallette_cards_pick_up (&self->table, seat, won);
    self->fresh[seat] = self->winnings[seat];
    self->fresh_from[seat] = self->n_laid;
    self->winnings[seat] = 0;
  }

  if (!(self->face_down >> self->n_laid & 1))
    mallette_cards_lay (&self->table, seat, card);
  self->laid[self->n_laid++] = card;
}

static void
apply (gpointer state, MalletteMove move)
{
  War *self = state;
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    mallette_cards_deal (table, move, sizeof *self);
    table->actor = MALLETTE_CHANCE;
    table->scores[0] = table->counts[0];
    table->scores[1] = table->counts[1];
    return;
  }

  lay (self, move);
  if (self->n_laid % 2)
    return;

  if (!(self->face_down >> (self->n_laid - 1) & 1))
    compare (self);
  check_end (self);
}

static int
thrower (gconstpointer state)
{
  const War *self = state;

  return mallette_cards_is_dealing (&self->table) ? MALLETTE_NOBODY : self->n_laid % 2;
}

static void
observe (gpointer state, int seat)
{
  War *self = state;

  mallette_cards_observe (state, MALLETTE_NOBODY);
  MALLETTE_FOR_EACH_BIT (i, get_hidden (self, 0) | get_hidden (self, 1))
    self->laid[i] = MALLETTE_CARD_BACK;
}

static MalletteMove
observe_move (gconstpointer state, MalletteMove move, int seat)
{
  const War *self = state;

  return mallette_cards_is_dealing (&self->table) ||
             (!self->taker && self->face_down >> self->n_laid & 1)
           ? MALLETTE_MOVE_HIDDEN
           : move;
}

static void
imagine (gpointer state, int observer, MalletteRandom *random)
{
  War *self = state;

  mallette_cards_imagine (state, MALLETTE_NOBODY, random);
  for (int seat = 0; seat < 2; seat++) {
    MalletteCards fresh = self->table.hands[seat] & self->fresh[seat],
                  stale = self->table.hands[seat] & ~fresh;

    MALLETTE_FOR_EACH_BIT (i, get_hidden (self, seat))
      self->laid[i] = g_bit_nth_lsf (
        mallette_cards_draw (self->fresh[seat] && i >= self->fresh_from[seat] ? &fresh : &stale, 1,
                             random),
        -1);
  }
}

static char *
describe (const MalletteTelling *telling)
{
  const War *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->n_laid % 2];
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table))
    mallette_cards_tell_deal (text, telling);
  else if (telling->move == MALLETTE_MOVE_HIDDEN)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s pose une carte cachée."), name);
  else
    /* Translators: a player, then a card. */
    mallette_add_sentence (text, _ ("%s retourne %s."), name,
                           mallette_card_get_definite_name (telling->move));

  if (after->taker)
    /* Translators: a player, then a number. */
    mallette_add_sentence (
      text,
      g_dngettext (GETTEXT_PACKAGE, "%s ramasse %d carte.", "%s ramasse %d cartes.", after->n_laid),
      telling->names[after->taker - 1], after->n_laid);
  else if (after->n_laid % 2 == 0 && telling->move != MALLETTE_MOVE_HIDDEN)
    mallette_add_sentence (text, "%s", _ ("Bataille !"));

  return g_string_free (text, text->len == 0);
}

static char *
standing (gconstpointer state, int seat)
{
  int count = mallette_cards_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d carte", "%d cartes", count), count);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const War *self = state;

  if (count_cards (self, 0) && count_cards (self, 1))
    return g_strdup (_ ("Le dernier pli est joué : on compte les cartes."));
  if (self->table.scores[0] == self->table.scores[1])
    return g_strdup (_ ("Toutes les cartes sont tombées dans la même bataille."));

  /* Translators: a player. */
  return g_strdup_printf (_ ("%s n’a plus de cartes."), names[count_cards (self, 0) > 0]);
}

static char *
sketch (gconstpointer state)
{
  const War *self = state;

  return mallette_cards_sketch_row (self->laid, self->taker ? 0 : self->n_laid);
}

const MalletteRules war_rules = {
  .state_size = sizeof (War),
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
