/* Crosses, of ../README.md. */

#include "crosses.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  MalletteDice *dice = state;

  for (int seat = 0; seat < dice->n_seats; seat++)
    dice->scores[seat] = CROSSES_AT_START;
}

static void
count (gpointer state)
{
  Crosses *self = state;
  MalletteDice *dice = &self->dice;
  int total = mallette_dice_total (dice), *standing = &dice->scores[dice->seat];

  if (total <= *standing) {
    *standing -= total;
    self->struck[dice->seat] += total;
  } else {
    *standing = total;
  }

  if (*standing == 0)
    mallette_dice_win (dice, dice->seat);
  else
    mallette_dice_next_turn (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  int gain = mallette_dice_gain (telling->after);

  if (gain < 0)
    mallette_add_sentence (
      text,
      /* Translators: a player, then a number. */
      g_dngettext (GETTEXT_PACKAGE, "%s raye %d croix.", "%s raye %d croix.", -gain), name, -gain);
  else
    mallette_add_sentence (
      text,
      /* Translators: a player, a throw, then a number of crosses. */
      g_dngettext (GETTEXT_PACKAGE, "%s fait %d : c’est trop, et cela lui vaut %d croix de plus.",
                   "%s fait %d : c’est trop, et cela lui vaut %d croix de plus.", gain),
      name, mallette_dice_total (telling->after), gain);
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a rayé sa dernière croix."),
};

MALLETTE_DICE_DEFINE_RULES (crosses_rules, Crosses, variant);
