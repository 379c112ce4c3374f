/* One to sixteen, of ../README.md. Option: operations=two|four. */

#include "one-to-sixteen.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((OneToSixteen *) state)->n_operations = setup->options[0] ? 4 : 2;
}

/* Gives 0 for a result that is dropped. */
static int
combine (int one, int other, int operation)
{
  int large = MAX (one, other), small = MIN (one, other);

  if (small == 0)
    return 0;

  switch (operation) {
  case ONE_TO_SIXTEEN_ADD:
    return large + small;
  case ONE_TO_SIXTEEN_SUBTRACT:
    return large - small;
  case ONE_TO_SIXTEEN_MULTIPLY:
    return large * small;
  default:
    return large % small ? 0 : large / small;
  }
}

gboolean
one_to_sixteen_find_way (const OneToSixteen *self, int number, OneToSixteenWay *way)
{
  const guint8 *faces = self->dice.faces;
  int n = self->n_operations;

  for (int n_dice = 1; n_dice <= 3; n_dice++) {
    for (int i = 0; i < 3 * n * n; i++) {
      int results[3];

      *way =
        (OneToSixteenWay){ n_dice, { i % 3, (i + 1) % 3, (i + 2) % 3 }, { i / 3 % n, i / 3 / n } };
      results[0] = faces[way->dice[0]];
      results[1] = way->inner = combine (results[0], faces[way->dice[1]], way->operations[0]);
      results[2] = combine (results[1], faces[way->dice[2]], way->operations[1]);
      if (results[n_dice - 1] == number)
        return TRUE;
    }
  }

  return FALSE;
}

static void
count (gpointer state)
{
  MalletteDice *dice = state;
  int *done = &dice->scores[dice->seat];
  OneToSixteenWay way;

  while (
    *done < ONE_TO_SIXTEEN_N_PLACES &&
    one_to_sixteen_find_way (state, mallette_dice_trip_number (*done, ONE_TO_SIXTEEN_TOP), &way))
    ++*done;

  if (*done == ONE_TO_SIXTEEN_N_PLACES)
    mallette_dice_win (dice, dice->seat);
  else
    mallette_dice_next_turn (dice);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;
  int gain = mallette_dice_gain (dice);

  mallette_add_sentence (text,
                         /* Translators: a player, then three faces. */
                         _ ("%s fait %d, %d et %d."), name, dice->faces[0], dice->faces[1],
                         dice->faces[2]);
  if (gain == 0)
    mallette_add_sentence (text,
                           /* Translators: %d is the number that is needed. */
                           _ ("Pas moyen d’en tirer %d."),
                           mallette_dice_trip_number (dice->previous, ONE_TO_SIXTEEN_TOP));
  else
    mallette_add_sentence (
      text,
      /* Translators: a count, then the number reached. */
      g_dngettext (GETTEXT_PACKAGE, "Cela fait %d pas, jusqu’au %d.",
                   "Cela fait %d pas de suite, jusqu’au %d.", gain),
      gain, mallette_dice_trip_number (dice->previous + gain - 1, ONE_TO_SIXTEEN_TOP));
}

static const MalletteDiceVariant variant = {
  .n_dice = 3,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a compté jusqu’à seize, puis à rebours, avant tout le monde."),
};

MALLETTE_DICE_DEFINE_RULES (one_to_sixteen_rules, OneToSixteen, variant);
