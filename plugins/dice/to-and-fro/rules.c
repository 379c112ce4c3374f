/* To and fro, of ../README.md. A seat's score is its count of struck numbers. */

#include "to-and-fro.h"

static void
count (gpointer state)
{
  ToAndFro *self = state;
  MalletteDice *dice = &self->dice;
  gboolean struck = ++self->times[dice->seat][dice->faces[0] - 1] % 2;

  dice->scores[dice->seat] += struck ? 1 : -1;
  if (dice->scores[dice->seat] == TO_AND_FRO_N_NUMBERS)
    mallette_dice_win (dice, dice->seat);
  else
    mallette_dice_next_turn (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;

  if (mallette_dice_gain (dice) > 0)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s raye son %d."), name, dice->faces[0]);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a face of a die. */
                           _ ("%s refait %d : le chiffre revient !"), name, dice->faces[0]);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a ses six chiffres rayés en même temps."),
};

MALLETTE_DICE_DEFINE_RULES (to_and_fro_rules, ToAndFro, variant);
