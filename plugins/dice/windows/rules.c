/* Windows, of ../README.md. The state is a bare MalletteDice. */

#include "windows.h"

static void
count (gpointer state)
{
  MalletteDice *dice = state;
  int twos = mallette_dice_count_face (dice, WINDOWS_FACE);

  dice->scores[dice->seat] += twos * twos;
  if (dice->scores[dice->seat] >= WINDOWS_GOAL)
    mallette_dice_win (dice, dice->seat);
  else if (dice->n_throws == WINDOWS_N_THROWS)
    mallette_dice_next_turn (dice);
  else
    mallette_dice_throw_on (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  int gain = mallette_dice_gain (telling->after);

  if (gain == 0)
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s ne fait aucun 2."), name);
  else
    mallette_add_sentence (
      text,
      /* Translators: a player, then a number. */
      g_dngettext (GETTEXT_PACKAGE, "%s allume %d carreau.", "%s allume %d carreaux.", gain), name,
      gain);
}

static const MalletteDiceVariant variant = {
  .n_dice = 3,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a allumé ses trente carreaux."),
};

MALLETTE_DICE_DEFINE_RULES (windows_rules, MalletteDice, variant);
