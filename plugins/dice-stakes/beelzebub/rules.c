/* Beelzebub. Option: rounds. There are no choices. */

#include "beelzebub.h"

const MalletteOption beelzebub_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun lance une fois."),
    MALLETTE_VALUES ({ "5" }, { "3" }, { "10" }) },
  { NULL },
};

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((Beelzebub *) state)->n_rounds = mallette_stakes_read_option (beelzebub_options, setup, 0);
}

static void
count (gpointer state)
{
  Beelzebub *self = state;
  MalletteDice *dice = state;
  int points = mallette_dice_total (dice) - 2 * dice->faces[BEELZEBUB_GREY];

  dice->scores[dice->seat] += points;
  self->written[dice->seat][self->n_written[dice->seat]++] = points;
  mallette_dice_next_turn_of (dice, self->n_rounds);
}

void
beelzebub_write_sum (GString *text, const MalletteDice *dice)
{
  g_string_append_printf (text, "%d + %d + %d − %d = ", dice->faces[0], dice->faces[1],
                          dice->faces[2], dice->faces[BEELZEBUB_GREY]);
  mallette_dice_write_number (text, mallette_dice_gain (dice));
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  g_autoptr (GString) sum = g_string_new (NULL);

  beelzebub_write_sum (sum, telling->after);
  /* Translators: a player, then dice or their sum. */
  mallette_add_sentence (text, _ ("%s fait %s."), name, sum->str);
  if (mallette_dice_gain (telling->after) <= 0)
    mallette_add_sentence (text, "%s", _ ("Le diable a tout pris !"));
}

static const MalletteDiceVariant variant = { .n_dice = 4,
                                             .start = start,
                                             .count = count,
                                             .tell = tell };

MALLETTE_DICE_DEFINE_RULES (beelzebub_rules, Beelzebub, variant);
