/* Hundred, of ../README.md. */

#include "hundred.h"

static void
count (gpointer state)
{
  Hundred *self = state;
  MalletteDice *dice = &self->dice;
  guint8 *lines = self->lines[dice->seat];
  int first = dice->faces[0], second = dice->faces[1];

  memmove (lines + 1, lines, HUNDRED_N_LINES - 1);
  lines[0] = first == second ? first * second : first + second;
  dice->scores[dice->seat] += lines[0];

  if (dice->scores[dice->seat] >= HUNDRED_GOAL)
    mallette_dice_win (dice, dice->seat);
  else
    mallette_dice_next_turn (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;

  if (dice->faces[0] == dice->faces[1])
    mallette_add_sentence (text,
                           /* Translators: a player, the points of a throw, then a score. */
                           _ ("Un double ! %s marque %d et monte à %d."), name,
                           mallette_dice_gain (dice), dice->scores[dice->thrower]);
  else
    mallette_dice_tell_running (telling, name, text);
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a atteint cent avant tout le monde."),
};

MALLETTE_DICE_DEFINE_RULES (hundred_rules, Hundred, variant);
