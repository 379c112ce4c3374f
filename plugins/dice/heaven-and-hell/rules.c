/* Heaven and hell, of ../README.md. Option: rounds=5|3|10. */

#include "heaven-and-hell.h"

int
heaven_and_hell_count_rounds (const MalletteSetup *setup)
{
  static const int rounds[] = { 5, 3, HEAVEN_AND_HELL_MAX_ROUNDS };

  return rounds[setup->options[0]];
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((HeavenAndHell *) state)->n_rounds = heaven_and_hell_count_rounds (setup);
}

static void
count (gpointer state)
{
  HeavenAndHell *self = state;
  MalletteDice *dice = &self->dice;
  int worth = HEAVEN_AND_HELL_WORTH (dice->faces[0]) + HEAVEN_AND_HELL_WORTH (dice->faces[1]);

  self->lines[dice->round][dice->seat] = worth;
  dice->scores[dice->seat] += worth;
  mallette_dice_next_turn_of (dice, self->n_rounds);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;

  mallette_add_sentence (text,
                         /* Translators: a player, the worth of two dice, then their sum. */
                         _ ("%s retourne ses dés : %d + %d = %d."), name,
                         HEAVEN_AND_HELL_WORTH (dice->faces[0]),
                         HEAVEN_AND_HELL_WORTH (dice->faces[1]), mallette_dice_gain (dice));
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
};

MALLETTE_DICE_DEFINE_RULES (heaven_and_hell_rules, HeavenAndHell, variant);
