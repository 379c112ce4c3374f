/* One loses, of ../README.md. */

#include "one-loses.h"

static void
count (gpointer state)
{
  OneLoses *self = state;
  MalletteDice *dice = &self->dice;
  int face = dice->faces[0];

  self->faces[dice->seat][dice->n_throws - 1] = face;
  if (face != ONE_LOSES_FACE)
    dice->scores[dice->seat] += face;
  if (face == ONE_LOSES_FACE || dice->n_throws == ONE_LOSES_N_THROWS)
    mallette_dice_next_turn_of (dice, 1);
  else
    mallette_dice_throw_on (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;

  if (dice->faces[0] == ONE_LOSES_FACE)
    mallette_add_sentence (text,
                           /* Translators: a player, then a score. */
                           _ ("Patatras ! %s fait 1 et en reste à %d."), name, dice->previous);
  else
    mallette_dice_tell_running (telling, name, text);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = count,
  .tell = tell,
};

MALLETTE_DICE_DEFINE_RULES (one_loses_rules, OneLoses, variant);
