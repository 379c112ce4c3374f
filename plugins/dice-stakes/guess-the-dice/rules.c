/* Guess the dice. Option: rounds. A move is the face named. */

#include "guess-the-dice.h"

const MalletteOption guess_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun fait le tour de magie une fois."),
    MALLETTE_VALUES ({ "3" }, { "1" }, { "5" }) },
  { NULL },
};

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((MalletteStakesTrick *) state)->n_rounds = mallette_stakes_read_option (guess_options, setup, 0);
}

static void
count (gpointer state)
{
  const MalletteDice *dice = state;

  mallette_stakes_trick_hide (state, (2 * dice->faces[0] + 5) * 5 + dice->faces[1]);
}

static int
work_out (const MalletteStakesTrick *self, int die)
{
  return die ? (self->told - GUESS_OFFSET) % 10 : (self->told - GUESS_OFFSET) / 10;
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  return mallette_list_die_faces (moves);
}

static void
choose (gpointer state, MalletteMove move)
{
  MalletteStakesTrick *self = state;

  self->answers[self->answers[0] != 0] = move;
  if (self->answers[1])
    mallette_stakes_trick_show (self,
                                memcmp (self->answers, self->secret, sizeof self->answers) == 0);
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "%s:%d",
                       ((const MalletteStakesTrick *) state)->answers[0] ? "second" : "first",
                       (int) move);
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  MalletteStakesTrick *self = state;

  for (int die = 0; die < self->dice.n_faces; die++)
    self->secret[die] = work_out (self, die);
  mallette_stakes_trick_imagine (self, random);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  /* Translators: a player, then a number. */
  mallette_add_sentence (text, _ ("Les dés sont cachés, et %s n’en sait qu’un nombre : %d."), name,
                         ((const MalletteStakesTrick *) telling->after)->told);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const MalletteStakesTrick *self = telling->after;

  if (!self->shown)
    return;

  /* Translators: a player, the two faces named, then the two true faces. */
  mallette_add_sentence (text, _ ("%s annonce %d et %d ; le cornet cachait %d et %d."),
                         telling->names[telling->actor], self->answers[0], self->answers[1],
                         self->secret[0], self->secret[1]);
  mallette_stakes_trick_tell_verdict (telling, text);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteStakesTrick *self = state;
  int told = self->told;

  if ((int) move != work_out (self, self->answers[0] != 0))
    return NULL;

  /* Translators: two numbers. */
  return g_strdup_printf (_ ("%d − 25 = %d : ces deux chiffres sont les deux dés."), told,
                          told - GUESS_OFFSET);
}

MalletteUnit
guess_judge (MalletteThought *thought, double *values)
{
  const MalletteStakesTrick *self = thought->state;

  return mallette_stakes_trick_judge (thought, work_out (self, self->answers[0] != 0), values);
}

static gboolean
continues_turn (gconstpointer state)
{
  const MalletteStakesTrick *self = state;

  return self->answers[0] && !self->answers[1];
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending = MALLETTE_STAKES_TRICK_ENDING,
};

MALLETTE_DICE_DEFINE_RULES (guess_rules,
                            MalletteStakesTrick,
                            variant,
                            .standing = mallette_stakes_trick_standing,
                            .reason = reason,
                            .observe = mallette_stakes_trick_observe,
                            .observe_move = mallette_stakes_trick_observe_move,
                            .imagine = imagine,
                            .continues_turn = continues_turn);
