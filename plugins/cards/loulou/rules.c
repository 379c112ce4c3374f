/* Loulou, fais attention !, from ../README.md. Option: deals.
 *
 * A move is a card that chance turns up, or a LOULOU_MOVE(). Nobody knows more than anybody else.
 */

#include "loulou.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const guint8 deals[] = { 3, 1, 5, 10 };

  mallette_cards_set_up (state, setup->n_seats, deals[setup->options[0]], 0);
}

static gboolean
match (const Loulou *self, int seat, int other)
{
  return MALLETTE_CARD_RANK (self->cards[seat]) == MALLETTE_CARD_RANK (self->cards[other]);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Loulou *self = state;
  int count = 0;

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);

  MALLETTE_FOR_EACH_BIT (seat, self->live & ~self->barred) {
    MALLETTE_FOR_EACH_BIT (other, self->live & ~(1u << seat)) {
      moves[count++] = LOULOU_MOVE (LOULOU_SLAP, seat, other);
      if (seat < other && !(self->barred >> other & 1) && match (self, seat, other))
        moves[count++] = LOULOU_MOVE (LOULOU_TIE, seat, other);
    }
  }
  moves[count++] = LOULOU_MOVE (LOULOU_NONE, 0, 0);

  return count;
}

static void
end_round (Loulou *self)
{
  self->barred = self->barred_next;
  self->barred_next = 0;
  mallette_cards_await_card (&self->table, MALLETTE_CARDS_FACE_UP);
  if (self->table.n_stock < self->table.n_seats)
    mallette_cards_end_deal (&self->table);
}

static void
turn_up (Loulou *self, int card)
{
  MalletteCardsTable *table = &self->table;

  if (table->ended) {
    table->ended = FALSE;
    memset (table->gains, 0, sizeof table->gains);
    mallette_cards_refill (table, MALLETTE_WHOLE_PACK);
  }
  if (self->n_turned == table->n_seats) {
    self->n_turned = self->live = 0;
    memset (self->takers, 0, sizeof self->takers);
  }

  mallette_cards_turn_up (table, card);
  self->live |= 1 << self->n_turned;
  self->cards[self->n_turned++] = card;
}

static void
apply (gpointer state, MalletteMove move)
{
  Loulou *self = state;
  int seat = LOULOU_SEAT (move), other = LOULOU_OTHER (move);

  if (move < MALLETTE_N_CARDS) {
    turn_up (self, move);
  } else if (LOULOU_KIND (move) == LOULOU_TIE) {
    self->live &= ~(1 << seat | 1 << other);
  } else if (LOULOU_KIND (move) == LOULOU_SLAP && match (self, seat, other)) {
    self->live &= ~(1 << other);
    self->takers[other] = seat + 1;
    mallette_cards_pay (&self->table, seat, 1);
  } else if (LOULOU_KIND (move) == LOULOU_SLAP) {
    self->barred |= 1 << seat;
    self->barred_next |= 1 << seat;
  }

  if (self->n_turned < self->table.n_seats)
    return;

  if (LOULOU_KIND (move) != LOULOU_NONE && (self->live & ~self->barred) &&
      mallette_cards_count (self->live) > 1)
    self->table.actor = MALLETTE_OPEN;
  else
    end_round (self);
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move < MALLETTE_N_CARDS)
    mallette_cards_write_move (state, move, text);
  else if (LOULOU_KIND (move) == LOULOU_NONE)
    mallette_write_word (text, "none");
  else
    mallette_write_word (text, "%s:%d-%d", LOULOU_KIND (move) == LOULOU_TIE ? "tie" : "slap",
                         LOULOU_SEAT (move) + 1, LOULOU_OTHER (move) + 1);
}

static MalletteClaim
claim (gconstpointer state, MalletteMove move)
{
  if (LOULOU_KIND (move) == LOULOU_NONE)
    return (MalletteClaim){ MALLETTE_NOBODY };

  return (MalletteClaim){ LOULOU_KIND (move) == LOULOU_TIE ? MALLETTE_OPEN : LOULOU_SEAT (move),
                          match (state, LOULOU_SEAT (move), LOULOU_OTHER (move)) };
}

static gboolean
tie (gconstpointer state, MalletteMove first, MalletteMove second, MalletteMove *tied)
{
  int seat = LOULOU_SEAT (first), other = LOULOU_OTHER (first);

  *tied = LOULOU_MOVE (LOULOU_TIE, MIN (seat, other), MAX (seat, other));

  return second == LOULOU_MOVE (LOULOU_SLAP, other, seat) && match (state, seat, other);
}

static char *
describe (const MalletteTelling *telling)
{
  const Loulou *after = telling->after;
  const char *const *names = telling->names;
  int seat = LOULOU_SEAT (telling->move), other = LOULOU_OTHER (telling->move);
  GString *text = g_string_new (NULL);

  if (telling->actor == MALLETTE_CHANCE) {
    for (int i = 0; i < after->n_turned && after->n_turned == after->table.n_seats; i++)
      /* Translators: a player, then a card. */
      mallette_add_sentence (text, _ ("%s : %s."), names[i],
                             mallette_card_get_name (after->cards[i]));
  } else if (LOULOU_KIND (telling->move) == LOULOU_TIE) {
    /* Translators: a player, then a player. */
    mallette_add_sentence (text, _ ("%s et %s tapent ensemble : chacun garde sa carte."),
                           names[seat], names[other]);
  } else if (LOULOU_KIND (telling->move) == LOULOU_NONE) {
    mallette_add_sentence (text, "%s", _ ("Personne ne tape."));
  } else if (match (after, seat, other)) {
    /* Translators: a player, then a card, then a player. */
    mallette_add_sentence (text, _ ("%s tape et prend %s à %s !"), names[seat],
                           mallette_card_get_definite_name (after->cards[other]), names[other]);
  } else {
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s tape à tort, et ne pourra pas taper au prochain tour."),
                           names[seat]);
  }

  return g_string_free (text, text->len == 0);
}

static char *
standing (gconstpointer state, int seat)
{
  int count = mallette_cards_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d prise", "%d prises", count), count);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  return g_strdup (_ ("Chaque carte prise à un adversaire vaut un point."));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const Loulou *self = state;

  if (self->barred >> LOULOU_SEAT (move) & 1)
    return _ ("Après une erreur, il faut laisser passer un tour.");

  return _ ("Il faut taper la carte d’un adversaire, tant que les deux sont en jeu.");
}

static char *
sketch (gconstpointer state)
{
  const Loulou *self = state;
  guint8 live[LOULOU_MAX_SEATS] = { 0 };
  int count = 0;

  MALLETTE_FOR_EACH_BIT (seat, self->live)
    live[count++] = self->cards[seat];

  return mallette_cards_sketch_row (live, count);
}

const MalletteRules loulou_rules = {
  .state_size = sizeof (Loulou),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = describe,
  .explain_result = explain_result,
  .standing = standing,
  .claim = claim,
  .tie = tie,
  .refusal = refusal,
  .sketch = sketch,
  .deal = mallette_cards_round,
};
