#include "wager.h"

static void
lead (MalletteStakesWager *self)
{
  self->dice.phase = MALLETTE_DICE_CHOOSE;
  self->stage = self->last_bet ? MALLETTE_STAKES_BET : MALLETTE_STAKES_STAKE;
}

void
mallette_stakes_wager_start (MalletteStakesWager *self, int n_rounds, int first_bet, int last_bet)
{
  self->n_rounds = n_rounds;
  self->first_bet = first_bet;
  self->last_bet = last_bet;
  for (int seat = 0; seat < self->dice.n_seats; seat++)
    self->dice.scores[seat] = MALLETTE_STAKES_WAGER_PURSE;
  lead (self);
}

void
mallette_stakes_wager_settle (MalletteStakesWager *self, gboolean won)
{
  MalletteDice *dice = &self->dice;

  self->verdict = won ? 1 : -1;
  for (int seat = 0; seat < dice->n_seats; seat++) {
    dice->scores[seat] -= self->verdict * self->stake;
    dice->scores[dice->seat] += self->verdict * self->stake;
  }

  mallette_dice_next_turn (dice);
  lead (self);
  if (dice->round == self->n_rounds)
    mallette_stakes_end (dice);
}

int
mallette_stakes_wager_list_choices (gconstpointer state, MalletteMove *moves)
{
  const MalletteStakesWager *self = state;
  gboolean betting = self->stage == MALLETTE_STAKES_BET;
  int n = 0;

  for (int i = betting ? self->first_bet : 1;
       i <= (betting ? self->last_bet : MALLETTE_STAKES_MAX_STAKE); i++)
    moves[n++] = MALLETTE_STAKES_MOVE (self->stage, i);

  return n;
}

void
mallette_stakes_wager_choose (gpointer state, MalletteMove move)
{
  MalletteStakesWager *self = state;

  self->stake = self->point = self->verdict = 0;
  if (self->stage++ == MALLETTE_STAKES_BET) {
    self->bet = MALLETTE_STAKES_OBJECT (move);
  } else {
    self->stake = MALLETTE_STAKES_OBJECT (move);
    self->dice.phase = MALLETTE_DICE_THROW;
  }
}

gboolean
mallette_stakes_wager_continues_turn (gconstpointer state)
{
  const MalletteStakesWager *self = state;

  return self->dice.phase == MALLETTE_DICE_CHOOSE && self->stage == MALLETTE_STAKES_STAKE &&
         self->last_bet;
}

void
mallette_stakes_wager_tell_stake (const MalletteTelling *telling, GString *text)
{
  int stake = MALLETTE_STAKES_OBJECT (telling->move);

  /* Translators: a player, then a number. */
  mallette_add_sentence (
    text, g_dngettext (GETTEXT_PACKAGE, "%s mise %d jeton.", "%s mise %d jetons.", stake),
    telling->names[telling->actor], stake);
}

void
mallette_stakes_wager_tell_verdict (const MalletteStakesWager *self,
                                    const char *name,
                                    GString *text)
{
  int sum = self->stake * (self->dice.n_seats - 1);

  if (self->verdict > 0)
    /* Translators: a player, then a number. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "Gagné ! %s encaisse %d jeton.",
                                        "Gagné ! %s encaisse %d jetons.", sum),
                           name, sum);
  else if (self->verdict < 0)
    /* Translators: a player, then a number. */
    mallette_add_sentence (
      text,
      g_dngettext (GETTEXT_PACKAGE, "Perdu ! %s paie %d jeton.", "Perdu ! %s paie %d jetons.", sum),
      name, sum);
}
