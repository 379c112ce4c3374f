/* Plus and minus, of ../README.md. Option: sixth=minus|plus. */

#include "plus-and-minus.h"

const int plus_and_minus_signs[2][PLUS_AND_MINUS_N_THROWS] = {
  { 1, 1, -1, 1, -1, -1, -1 },
  { 1, 1, -1, 1, -1, 1, -1 },
};

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((PlusAndMinus *) state)->sixth = setup->options[0];
}

static void
count (gpointer state)
{
  PlusAndMinus *self = state;
  MalletteDice *dice = &self->dice;
  int index = dice->n_throws - 1;

  if (dice->seat == 0 && index == 0) {
    memset (self->faces, 0, sizeof self->faces);
    memset (dice->scores, 0, sizeof dice->scores);
    dice->previous = 0;
  }

  self->faces[dice->seat][index] = dice->faces[0];
  dice->scores[dice->seat] += plus_and_minus_signs[self->sixth][index] * dice->faces[0];
  if (dice->n_throws == PLUS_AND_MINUS_N_THROWS) {
    self->finished |= 1u << dice->seat;
  } else if (dice->scores[dice->seat] >= 0) {
    mallette_dice_throw_on (dice);
    return;
  }

  if (mallette_dice_next_turn (dice) && self->finished)
    mallette_dice_pick (dice, mallette_dice_find_best (dice->scores, self->finished, FALSE), FALSE);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const PlusAndMinus *self = telling->after;

  mallette_dice_tell_running (telling, name, text);
  if (self->dice.n_throws > 0 || (self->finished >> self->dice.thrower & 1))
    return;

  mallette_add_sentence (text,
                         /* Translators: %s is a player. */
                         _ ("%s passe sous zéro : plouf !"), name);
  if (self->dice.seat == 0 && !self->finished)
    mallette_add_sentence (text, "%s", _ ("Tout le monde est à l’eau : on recommence."));
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a le meilleur résultat de ceux qui ont fait leurs sept lancers."),
};

MALLETTE_DICE_DEFINE_RULES (plus_and_minus_rules, PlusAndMinus, variant);
