/* Mau-Mau, from ../README.md. Options: specials, target, rules.
 *
 * A move is a card, a pass, MAU_MAU_DRAW, or MAU_MAU_NAME_SUIT plus a suit.
 */

#include "mau-mau.h"

#define HAND_SIZE 5
#define PENALTY 2
#define MAX_TURNS 200
#define ONE_DEAL 1  /* a target that any deal reaches */
#define DEAR_CARD 9 /* points */
#define JACKS MALLETTE_RANK_CARDS (MALLETTE_JACK)

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const guint8 targets[] = { 100, 50, ONE_DEAL };
  MauMau *self = state;

  self->standard = setup->options[2];
  self->specials = setup->options[0] || self->standard;
  self->target = targets[setup->options[1]];
  mallette_cards_set_up (&self->table, setup->n_seats, 0, HAND_SIZE * setup->n_seats);
}

/* The cards that follow the pile by suit or by rank. */
static MalletteCards
get_matching (const MauMau *self)
{
  return MALLETTE_SUIT_CARDS (self->wanted) |
         (self->named ? 0
                      : MALLETTE_RANK_CARDS (MALLETTE_CARD_RANK (self->pile[self->n_pile - 1])));
}

static MalletteCards
get_playable (const MauMau *self, MalletteCards hand)
{
  MalletteCards matching = hand & get_matching (self);

  if (!self->standard)
    return matching ? matching : hand & JACKS;

  return (matching & ~JACKS) |
         (MALLETTE_CARD_RANK (self->pile[self->n_pile - 1]) == MALLETTE_JACK ? 0 : hand & JACKS);
}

static gboolean
can_draw (const MauMau *self)
{
  return self->table.n_stock > 0 || self->n_pile > 1;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const MauMau *self = state;
  MalletteCards hand = self->table.hands[self->table.mover];
  int count = 0;

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);

  if (self->phase == MAU_MAU_NAMING) {
    for (; count < MALLETTE_N_SUITS; count++)
      moves[count] = MAU_MAU_NAME_SUIT + count;
  } else if (self->phase == MAU_MAU_DRAWN) {
    count = mallette_cards_list (get_playable (self, hand & MALLETTE_CARD_BIT (self->drawn)),
                                 moves);
    if (self->standard)
      moves[count++] = MALLETTE_CARDS_PASS;
  } else if (self->owed) {
    count = mallette_cards_list (self->standard ? hand & MALLETTE_RANK_CARDS (MALLETTE_SEVEN) : 0,
                                 moves);
    moves[count++] = MAU_MAU_DRAW;
  } else if (!self->skipped) {
    count = mallette_cards_list (get_playable (self, hand), moves);
    if (can_draw (self) && (self->standard || count == 0))
      moves[count++] = MAU_MAU_DRAW;
  }

  if (count == 0)
    moves[count++] = MALLETTE_CARDS_PASS;

  return count;
}

static void
end_deal (MauMau *self)
{
  MalletteCardsTable *table = &self->table;

  mallette_cards_end_deal (table);
  for (int seat = 0; seat < table->n_seats; seat++) {
    mallette_cards_show (table, seat, table->hands[seat]);
    mallette_cards_pay (table, seat, -mallette_cards_sum_pips (table->hands[seat]));
    if (table->scores[seat] <= -self->target)
      table->actor = MALLETTE_NOBODY;
  }
}

static void
end_turn (MauMau *self)
{
  self->phase = MAU_MAU_TURN;
  self->drawn = self->paid = 0;
  if (++self->n_turns == MAX_TURNS)
    end_deal (self);
  else
    mallette_cards_await_seat (&self->table,
                               mallette_cards_get_left (&self->table, self->table.mover));
}

static void
await_draw (MauMau *self)
{
  MalletteCards under = 0;

  if (!can_draw (self)) {
    self->owed = 0;
    end_turn (self);
    return;
  }

  if (self->table.n_stock == 0) {
    for (int i = 0; i < self->n_pile - 1; i++)
      under |= MALLETTE_CARD_BIT (self->pile[i]);
    mallette_cards_refill (&self->table, under);
    self->pile[0] = self->pile[self->n_pile - 1];
    self->n_pile = 1;
  }
  mallette_cards_await_card (&self->table, self->table.mover);
}

static void
apply_chance (MauMau *self, int card)
{
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    if (mallette_cards_deal (table, card, G_STRUCT_OFFSET (MauMau, specials)))
      mallette_cards_await_card (table, MALLETTE_CARDS_FACE_UP);
  } else if (self->phase == MAU_MAU_OPENING) {
    mallette_cards_turn_up (table, card);
    self->pile[self->n_pile++] = card;
    self->wanted = MALLETTE_CARD_SUIT (card);
    self->phase = MAU_MAU_TURN;
    mallette_cards_await_seat (table, table->first);
  } else {
    mallette_cards_give (table, table->mover, card);
    if (self->phase == MAU_MAU_DRAWN) {
      self->drawn = card;
      mallette_cards_await_seat (table, table->mover);
    } else if (--self->owed > 0) {
      self->paid++;
      await_draw (self);
    } else {
      end_turn (self);
    }
  }
}

static void
play (MauMau *self, int card)
{
  MalletteCardsTable *table = &self->table;

  if (!self->standard && !(get_matching (self) & MALLETTE_CARD_BIT (card)))
    mallette_cards_deny (table, table->mover, get_matching (self));

  mallette_cards_lay (table, table->mover, card);
  self->pile[self->n_pile++] = card;
  self->wanted = MALLETTE_CARD_SUIT (card);
  self->named = MALLETTE_CARD_RANK (card) == MALLETTE_JACK;
  self->drawn = 0;

  if (table->counts[table->mover] == 0) {
    self->phase = MAU_MAU_TURN;
    self->owed = 0;
    end_deal (self);
  } else if (self->named) {
    self->phase = MAU_MAU_NAMING;
  } else {
    self->owed += self->specials && MALLETTE_CARD_RANK (card) == MALLETTE_SEVEN ? PENALTY : 0;
    self->skipped = self->specials && MALLETTE_CARD_RANK (card) == MALLETTE_EIGHT;
    end_turn (self);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  MauMau *self = state;

  if (self->table.actor == MALLETTE_CHANCE) {
    apply_chance (self, move);
  } else if (move < MALLETTE_N_CARDS) {
    play (self, move);
  } else if (move >= MAU_MAU_NAME_SUIT) {
    self->wanted = move - MAU_MAU_NAME_SUIT;
    end_turn (self);
  } else {
    /* Where playing is a duty, not playing tells the table something. */
    if (!self->standard && !self->owed && !self->skipped)
      mallette_cards_deny (&self->table, self->table.mover, get_matching (self) | JACKS);

    self->skipped = FALSE;
    self->phase = self->owed ? MAU_MAU_PENALTY : MAU_MAU_DRAWN;
    if (move == MAU_MAU_DRAW)
      await_draw (self);
    else
      end_turn (self);
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (move >= MAU_MAU_NAME_SUIT)
    mallette_write_word (text, "suit:%c", mallette_suit_get_letter (move - MAU_MAU_NAME_SUIT));
  else if (move == MAU_MAU_DRAW)
    mallette_write_word (text, "draw");
  else
    mallette_cards_write_move (state, move, text);
}

static void
observe (gpointer state, int seat)
{
  MauMau *self = state;

  mallette_cards_observe (state, seat);
  if (seat != self->table.mover)
    self->drawn = 0;
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  MauMau *self = state;
  const MalletteCardsTable *table = &self->table;

  mallette_cards_imagine (state, seat, random);
  if (self->phase == MAU_MAU_DRAWN && table->actor >= 0 && table->actor != seat) {
    MalletteCards newest = table->hands[table->mover] & table->may_be[table->n_held - 1];
    MalletteCards playable = self->standard ? 0 : get_playable (self, newest);

    self->drawn = mallette_random_bit (random, playable ? playable : newest);
  }
}

/* Sheds dear cards of long suits, keeps jacks for last, and names its longest suit. */
static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const MauMau *self = state;
  MalletteCards hand = self->table.hands[self->table.mover];
  MalletteMove choice = moves[0];
  int best = G_MININT;

  for (int i = 0; i < n_moves; i++) {
    int worth = mallette_random_below (random, 6);

    if (moves[i] >= MAU_MAU_NAME_SUIT)
      worth += 8 * mallette_cards_count (hand & ~JACKS &
                                         MALLETTE_SUIT_CARDS (moves[i] - MAU_MAU_NAME_SUIT));
    else if (moves[i] >= MALLETTE_N_CARDS)
      worth -= 100;
    else if (MALLETTE_CARD_RANK (moves[i]) != MALLETTE_JACK)
      worth += 10 + mallette_cards_sum_pips (MALLETTE_CARD_BIT (moves[i])) +
               3 *
                 mallette_cards_count (hand & MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (moves[i])));

    if (worth > best) {
      best = worth;
      choice = moves[i];
    }
  }

  return choice;
}

static void
tell_end (GString *text, const MalletteTelling *telling)
{
  const MalletteCardsTable *table = telling->after;

  if (table->counts[table->mover] == 0)
    mallette_add_sentence (text, "%s", _ ("Mau-Mau !"));
  else
    mallette_add_sentence (text, "%s", _ ("La donne s’arrête après deux cents tours."));

  mallette_cards_tell_gains (text, table, telling->names);
}

/* Cards that are not seen are told together, with the last of them. */
static void
tell_penalty (GString *text, const MalletteTelling *telling)
{
  const MauMau *before = telling->before, *after = telling->after;
  int count = before->paid + 1;

  if (after->phase != MAU_MAU_PENALTY)
    /* Translators: a player, then a number. */
    mallette_add_sentence (
      text, g_dngettext (GETTEXT_PACKAGE, "%s pioche %d carte.", "%s pioche %d cartes.", count),
      telling->names[before->table.mover], count);
}

static char *
describe (const MalletteTelling *telling)
{
  const MauMau *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->table.mover];
  MalletteMove move = telling->move;
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table))
    mallette_cards_tell_deal (text, telling);
  else if (before->phase == MAU_MAU_OPENING)
    /* Translators: a card. */
    mallette_add_sentence (text, _ ("On retourne %s."), mallette_card_get_definite_name (move));
  else if (before->phase == MAU_MAU_PENALTY && move == MALLETTE_MOVE_HIDDEN)
    tell_penalty (text, telling);
  else if (telling->actor == MALLETTE_CHANCE)
    mallette_cards_tell_draw (text, telling, before->table.mover);
  else if (move < MALLETTE_N_CARDS)
    mallette_cards_tell_play (text, telling, move);
  else if (move >= MAU_MAU_NAME_SUIT)
    /* Translators: a player, then a suit. */
    mallette_add_sentence (text, _ ("%s demande du %s."), name,
                           mallette_suit_get_name (after->wanted));
  else if (move == MALLETTE_CARDS_PASS && before->skipped)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s saute son tour."), name);
  else if (move == MALLETTE_CARDS_PASS)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s passe."), name);

  if (after->table.n_stock > before->table.n_stock && !before->table.ended)
    mallette_add_sentence (text, "%s", _ ("Le tas est mélangé et devient le talon."));

  if (after->table.ended)
    tell_end (text, telling);
  else if (after->owed > before->owed)
    /* Translators: a player, then a number. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s doit piocher %d carte.",
                                        "%s doit piocher %d cartes.", after->owed),
                           telling->names[after->table.mover], after->owed);

  return g_string_free (text, text->len == 0);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const MauMau *self = state;
  int last = 0;

  if (self->target == ONE_DEAL)
    return g_strdup (
      _ ("La partie se joue en une donne : qui a perdu le moins de points l’emporte."));

  for (int seat = 0; seat < self->table.n_seats; seat++) {
    if (self->table.scores[seat] < self->table.scores[last])
      last = seat;
  }

  return g_strdup_printf (
    /* Translators: a player, then a number. */
    g_dngettext (GETTEXT_PACKAGE,
                 "%s a perdu %d point : la partie s’arrête, et qui en a perdu le moins l’emporte.",
                 "%s a perdu %d points : la partie s’arrête, et qui en a perdu le moins l’emporte.",
                 -self->table.scores[last]),
    names[last], -self->table.scores[last]);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const MauMau *self = state;

  if (self->phase == MAU_MAU_NAMING)
    return _ ("Choisissez d’abord une couleur.");
  if (self->skipped)
    return _ ("Le huit vous fait sauter votre tour.");
  if (self->owed)
    return _ ("Le sept vous oblige à piocher.");
  if (self->phase == MAU_MAU_DRAWN && move != self->drawn)
    return _ ("Après la pioche, seule la carte piochée peut être jouée.");
  if (move == MAU_MAU_DRAW)
    return can_draw (self) ? _ ("On ne pioche que si l’on ne peut pas jouer.")
                           : _ ("Il n’y a plus rien à piocher.");
  if (MALLETTE_CARD_RANK (move) == MALLETTE_JACK)
    return self->standard ? _ ("Pas de valet sur un valet.")
                          : _ ("Ce valet ne se joue que si aucune autre carte ne convient.");

  return self->named ? _ ("Il faut jouer la couleur demandée.")
                     : _ ("Il faut la même couleur ou la même valeur que la carte du tas.");
}

/* Only a seat that has no choice is told why it plays no card. */
static const char *
explain_no_card (const MauMau *self)
{
  MalletteMove moves[MALLETTE_N_CARDS];

  if (list_moves (self, moves) > 1)
    return NULL;
  if (self->owed)
    return _ ("Le sept vous oblige à piocher.");
  if (self->skipped)
    return _ ("Le huit vous fait sauter votre tour.");

  return self->phase == MAU_MAU_DRAWN ? _ ("La carte piochée ne peut pas être jouée.")
                                      : _ ("Aucune de vos cartes ne peut être jouée.");
}

static const char *
explain_card (const MauMau *self, int card)
{
  MalletteCards kept = self->table.hands[self->table.mover] & ~MALLETTE_CARD_BIT (card);
  gboolean has_next_turn = self->n_turns + 1 < MAX_TURNS;

  if (!kept)
    return _ ("C’est votre dernière carte : elle vous fait gagner la donne.");
  if (MALLETTE_CARD_RANK (card) == MALLETTE_JACK)
    return _ ("Le valet vous laisse choisir la couleur.");
  if (self->specials && has_next_turn && MALLETTE_CARD_RANK (card) == MALLETTE_EIGHT)
    return _ ("Ce huit fait sauter son tour au joueur suivant.");
  if (self->specials && has_next_turn && MALLETTE_CARD_RANK (card) == MALLETTE_SEVEN)
    return self->standard ? _ ("Le joueur suivant devra piocher, ou répondre par un sept.")
                          : _ ("Ce sept fait piocher le joueur suivant.");
  if (mallette_cards_sum_pips (MALLETTE_CARD_BIT (card)) >= DEAR_CARD)
    return _ ("Cette carte coûterait cher si elle vous restait.");
  if (kept & ~JACKS & MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (card)))
    return _ ("Il vous restera de quoi fournir dans cette couleur.");

  return NULL;
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MauMau *self = state;
  int count;

  if (move < MAU_MAU_NAME_SUIT)
    return g_strdup (move < MALLETTE_N_CARDS ? explain_card (self, move) : explain_no_card (self));

  count = mallette_cards_count (self->table.hands[self->table.mover] &
                                MALLETTE_SUIT_CARDS (move - MAU_MAU_NAME_SUIT));
  if (count == 0)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Vous avez %d carte de cette couleur.",
                                       "Vous avez %d cartes de cette couleur.", count),
                          count);
}

static char *
sketch (gconstpointer state)
{
  const MauMau *self = state;

  if (self->n_pile == 0)
    return mallette_cards_sketch_hands (state, NULL);

  return mallette_cards_sketch_hands (
    state,
    /* Translators: a card, then a suit. */
    g_strdup_printf (_ ("Sur le tas : %s. Couleur demandée : %s."),
                     mallette_card_get_name (self->pile[self->n_pile - 1]),
                     mallette_suit_get_name (self->wanted)));
}

static gboolean
continues_turn (gconstpointer state)
{
  const MauMau *self = state;

  return self->table.actor >= 0 && (self->phase == MAU_MAU_DRAWN || self->phase == MAU_MAU_NAMING);
}

const MalletteRules mau_mau_rules = {
  .state_size = sizeof (MauMau),
  .setup = setup,
  .actor = mallette_cards_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_cards_score,
  .write_move = write_move,
  .describe = describe,
  .explain_result = explain_result,
  .observe = observe,
  .observe_move = mallette_cards_observe_move,
  .imagine = imagine,
  .refusal = refusal,
  .reason = reason,
  .sketch = sketch,
  .round = mallette_cards_round,
  .instinct = instinct,
  .is_pass = mallette_cards_is_pass,
  .continues_turn = continues_turn,
  .deal = mallette_cards_round,
};
