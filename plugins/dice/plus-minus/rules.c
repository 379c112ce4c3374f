/* Plus-minus, of ../README.md. */

#include "plus-minus.h"

static void
count (gpointer state)
{
  PlusMinus *self = state;
  MalletteDice *dice = &self->dice;
  int index = dice->n_throws - 1;

  self->faces[dice->seat][index] = dice->faces[0];
  dice->scores[dice->seat] += PLUS_MINUS_SIGN (index) * dice->faces[0];
  if (dice->n_throws == PLUS_MINUS_N_THROWS)
    mallette_dice_next_turn_of (dice, 1);
  else
    mallette_dice_throw_on (dice);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = count,
  .tell = mallette_dice_tell_running,
};

MALLETTE_DICE_DEFINE_RULES (plus_minus_rules, PlusMinus, variant);
