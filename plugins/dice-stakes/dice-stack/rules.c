/* The stack of dice. Options: rounds, dice. A move is the sum named. */

#include "dice-stack.h"

enum {
  OPTION_ROUNDS,
  OPTION_DICE
};

const MalletteOption stack_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun fait le tour de magie une fois."),
    MALLETTE_VALUES ({ "3" }, { "1" }, { "5" }) },
  { "dice", N_ ("Dés"), N_ ("La hauteur de la pile."),
    MALLETTE_VALUES ({ "4" }, { "2" }, { "3" }, { "5" }) },
  { NULL },
};

static void
start (gpointer state, const MalletteSetup *setup)
{
  MalletteStakesTrick *self = state;

  self->n_rounds = mallette_stakes_read_option (stack_options, setup, OPTION_ROUNDS);
  self->dice.n_dice = mallette_stakes_read_option (stack_options, setup, OPTION_DICE);
}

static void
count (gpointer state)
{
  const MalletteDice *dice = state;

  mallette_stakes_trick_hide (state, dice->faces[dice->n_faces - 1]);
}

static int
covered_under (const MalletteStakesTrick *self, int top)
{
  return STACK_OPPOSITES * self->dice.n_dice - top;
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  for (int i = 0; i < 6; i++)
    moves[i] = covered_under (state, 6 - i);

  return 6;
}

static void
choose (gpointer state, MalletteMove move)
{
  MalletteStakesTrick *self = state;

  self->answers[0] = move;
  mallette_stakes_trick_show (self, (int) move == covered_under (self, self->told));
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "sum:%d", (int) move);
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  MalletteStakesTrick *self = state;

  self->secret[self->dice.n_dice - 1] = self->told;
  mallette_stakes_trick_imagine (self, random);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  /* Translators: a player, then the face of a die. */
  mallette_add_sentence (text, _ ("Les dés sont empilés, et %s ne voit que le %d du sommet."), name,
                         ((const MalletteStakesTrick *) telling->after)->told);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const MalletteStakesTrick *self = telling->after;
  g_autoptr (GString) faces = g_string_new (NULL);

  for (int i = self->dice.n_dice - 1; i >= 0; i--)
    g_string_append_printf (faces, "%d%s", self->secret[i], i ? "-" : "");
  /* Translators: a player, the sum named, the dice from the top down, then the true sum. */
  mallette_add_sentence (
    text, _ ("%s annonce %d. On défait la pile, %s : les faces cachées font %d."),
    telling->names[telling->actor], self->answers[0], faces->str, covered_under (self, self->told));
  mallette_stakes_trick_tell_verdict (telling, text);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteStakesTrick *self = state;

  if ((int) move != covered_under (self, self->told))
    return NULL;

  /* Translators: the number of dice, the top face, then the result. */
  return g_strdup_printf (_ ("Deux faces opposées font toujours 7 : %d × 7 − %d = %d."),
                          self->dice.n_dice, self->told, covered_under (self, self->told));
}

MalletteUnit
stack_judge (MalletteThought *thought, double *values)
{
  const MalletteStakesTrick *self = thought->state;

  return mallette_stakes_trick_judge (thought, covered_under (self, self->told), values);
}

static const MalletteDiceVariant variant = {
  .start = start,
  .count = count,
  .tell = tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending = MALLETTE_STAKES_TRICK_ENDING,
};

MALLETTE_DICE_DEFINE_RULES (stack_rules,
                            MalletteStakesTrick,
                            variant,
                            .standing = mallette_stakes_trick_standing,
                            .reason = reason,
                            .observe = mallette_stakes_trick_observe,
                            .observe_move = mallette_stakes_trick_observe_move,
                            .imagine = imagine);
