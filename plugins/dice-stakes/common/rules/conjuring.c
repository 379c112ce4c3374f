#include "conjuring.h"

void
mallette_stakes_trick_hide (MalletteStakesTrick *self, int told)
{
  memcpy (self->secret, self->dice.faces, sizeof self->secret);
  memset (self->dice.faces, 0, sizeof self->dice.faces);
  memset (self->answers, 0, sizeof self->answers);
  self->told = told;
  self->shown = self->right = FALSE;
  self->dice.phase = MALLETTE_DICE_CHOOSE;
}

void
mallette_stakes_trick_show (MalletteStakesTrick *self, gboolean right)
{
  MalletteDice *dice = &self->dice;

  self->shown = TRUE;
  self->right = right;
  dice->scores[dice->seat] += right;
  if (!mallette_dice_next_turn (dice) || dice->round < self->n_rounds)
    return;

  mallette_stakes_end (dice);
  if (dice->scores[__builtin_ctz (dice->winners)] == 0)
    dice->winners = 0;
}

void
mallette_stakes_trick_tell_verdict (const MalletteTelling *telling, GString *text)
{
  const MalletteStakesTrick *after = telling->after;

  if (after->right)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("Le tour est réussi : un point pour %s !"),
                           telling->names[telling->actor]);
  else
    mallette_add_sentence (text, "%s", _ ("Le tour est manqué."));
}

/* A spectator may be sitting beside the magician. */
static gboolean
is_blind (const MalletteStakesTrick *self, int seat)
{
  return seat == self->dice.seat || seat == MALLETTE_NOBODY;
}

void
mallette_stakes_trick_observe (gpointer state, int seat)
{
  MalletteStakesTrick *self = state;

  if (!is_blind (self, seat))
    return;

  memset (self->dice.falling, 0, sizeof self->dice.falling);
  if (!self->shown)
    memset (self->secret, 0, sizeof self->secret);
}

MalletteMove
mallette_stakes_trick_observe_move (gconstpointer state, MalletteMove move, int seat)
{
  return mallette_dice_actor (state) == MALLETTE_CHANCE && is_blind (state, seat)
           ? MALLETTE_MOVE_HIDDEN
           : move;
}

static void
fill_blanks (guint8 *faces, int n_faces, MalletteRandom *random)
{
  for (int i = 0; i < n_faces; i++)
    faces[i] = faces[i] ? faces[i] : 1 + mallette_random_below (random, 6);
}

void
mallette_stakes_trick_imagine (MalletteStakesTrick *self, MalletteRandom *random)
{
  fill_blanks (self->dice.falling, self->dice.n_fallen, random);
  fill_blanks (self->secret, self->dice.n_faces, random);
}

char *
mallette_stakes_trick_standing (gconstpointer state, int seat)
{
  int points = mallette_dice_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points), points);
}

MalletteUnit
mallette_stakes_trick_judge (const MalletteThought *thought, MalletteMove right, double *values)
{
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = thought->moves[i] == right;

  return MALLETTE_UNIT_MARGIN;
}
