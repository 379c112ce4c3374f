/* Couples, of ../README.md. */

#include "couples.h"

static void
count (gpointer state)
{
  Couples *self = state;
  MalletteDice *dice = &self->dice;
  CouplesLine line = { dice->faces[0] + dice->faces[1], dice->faces[2] + dice->faces[3] };

  self->lines[dice->round][dice->seat] = line;
  dice->scores[dice->seat] += line.white - line.grey;
  mallette_dice_next_turn_of (dice, COUPLES_N_ROUNDS);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *dice = telling->after;
  g_autoptr (GString) sum = g_string_new (NULL);

  mallette_dice_write_running (sum, dice);
  mallette_add_sentence (text,
                         /* Translators: a player, two totals, then a sum such as “3 − 5 = −2”. */
                         _ ("%s fait %d en blanc et %d en gris : %s."), name,
                         dice->faces[0] + dice->faces[1], dice->faces[2] + dice->faces[3],
                         sum->str);
}

static const MalletteDiceVariant variant = {
  .n_dice = 4,
  .count = count,
  .tell = tell,
};

MALLETTE_DICE_DEFINE_RULES (couples_rules, Couples, variant);
