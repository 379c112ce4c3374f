/* The famous seven, of ../README.md. */

#include "famous-seven.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  FamousSeven *self = state;

  for (int seat = 0; seat < self->dice.n_seats; seat++) {
    self->standing[seat] = FAMOUS_SEVEN_LIST;
    self->dice.scores[seat] = FAMOUS_SEVEN_N_NUMBERS;
  }
}

static int
find_striker (const FamousSeven *self, int total)
{
  for (int i = 0; i < self->dice.n_seats; i++) {
    int seat = (self->dice.seat + i) % self->dice.n_seats;

    if (total == FAMOUS_SEVEN || (self->standing[seat] >> total & 1))
      return seat;
  }

  return MALLETTE_NOBODY;
}

static void
count (gpointer state)
{
  FamousSeven *self = state;
  MalletteDice *dice = &self->dice;
  int total = mallette_dice_total (dice), seat = find_striker (self, total);

  self->striker = seat;
  if (seat == dice->seat)
    mallette_dice_throw_on (dice);
  else
    mallette_dice_next_turn (dice);
  if (seat == MALLETTE_NOBODY)
    return;

  self->standing[seat] &= ~(1 << total);
  for (int i = 0; i < FAMOUS_SEVEN && total == FAMOUS_SEVEN; i++)
    self->standing[seat] &= self->standing[seat] - 1;

  dice->scores[seat] = __builtin_popcount (self->standing[seat]);
  if (dice->scores[seat] == 0)
    mallette_dice_lose (dice, seat);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const FamousSeven *self = telling->after;
  int total = mallette_dice_total (&self->dice), lost = -mallette_dice_gain (&self->dice);

  if (total == FAMOUS_SEVEN)
    mallette_add_sentence (text,
                           /* Translators: a player, then a count. */
                           g_dngettext (GETTEXT_PACKAGE,
                                        "Le fameux sept ! %s doit rayer %d nombre.",
                                        "Le fameux sept ! %s doit rayer %d nombres.", lost),
                           name, lost);
  else if (self->striker == self->dice.thrower && self->dice.winners)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s doit rayer le %d, son dernier nombre."), name, total);
  else if (self->striker == self->dice.thrower)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s raye le %d et rejoue."), name, total);
  else if (self->striker >= 0)
    mallette_add_sentence (text,
                           /* Translators: a player, a number, then another player. */
                           _ ("%s fait passer le %d, et %s doit le rayer."), name, total,
                           telling->names[self->striker]);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s fait %d, que plus personne n’a."), name, total);
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s n’a plus aucun nombre et perd. Tous les autres gagnent."),
};

MALLETTE_DICE_DEFINE_RULES (famous_seven_rules, FamousSeven, variant);
