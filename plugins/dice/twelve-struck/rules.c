/* Twelve struck, of ../README.md. Option: rounds=6|1|3. */

#include "twelve-struck.h"

int
twelve_struck_count_rounds (const MalletteSetup *setup)
{
  static const int rounds[] = { TWELVE_STRUCK_MAX_ROUNDS, 1, 3 };

  return rounds[setup->options[0]];
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((TwelveStruck *) state)->n_rounds = twelve_struck_count_rounds (setup);
}

static void
end_round (TwelveStruck *self)
{
  MalletteDice *dice = &self->dice;
  int next_opener = (dice->round + 1) % dice->n_seats;

  for (int seat = 0; seat < dice->n_seats; seat++) {
    int standing = __builtin_popcount (TWELVE_STRUCK_LIST & ~self->struck[seat]);

    self->results[dice->round][seat] = self->sevens[seat] +
                                       (standing ? -standing : TWELVE_STRUCK_BONUS);
    dice->scores[seat] += self->results[dice->round][seat];
  }

  self->ended = TRUE;
  dice->phase = MALLETTE_DICE_THROW;
  dice->seat = next_opener;
  if (++dice->round == self->n_rounds)
    mallette_dice_pick (
      dice, mallette_dice_find_best (dice->scores, mallette_dice_all_seats (dice), FALSE), FALSE);
}

static void
count (gpointer state)
{
  TwelveStruck *self = state;
  MalletteDice *dice = &self->dice;
  int total = mallette_dice_total (dice), seat = dice->seat;

  if (self->ended) {
    memset (self->sevens, 0, sizeof self->sevens);
    memset (self->struck, 0, sizeof self->struck);
    self->ended = FALSE;
  }

  self->sevens[seat] += total == TWELVE_STRUCK_SEVEN;
  if (total == TWELVE_STRUCK_SEVEN || !(self->struck[seat] >> total & 1))
    mallette_dice_throw_on (dice);
  else
    dice->seat = (seat + 1) % dice->n_seats;

  self->struck[seat] |= 1 << total;
  if (self->struck[seat] == TWELVE_STRUCK_LIST)
    end_round (self);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const TwelveStruck *self = telling->after;
  int total = mallette_dice_total (&self->dice);

  if (self->ended)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s raye le %d, son dernier nombre, et gagne la manche !"), name,
                           total);
  else if (total == TWELVE_STRUCK_SEVEN)
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s fait 7, gagne un point et rejoue."), name);
  else if (self->dice.seat == self->dice.thrower)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s raye le %d et rejoue."), name, total);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s a déjà rayé le %d et passe le cornet."), name, total);
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
};

MALLETTE_DICE_DEFINE_RULES (twelve_struck_rules, TwelveStruck, variant);
