/* Chalk marks, of ../README.md. */

#include "chalk-marks.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((ChalkMarks *) state)->playing = mallette_dice_all_seats (state);
}

static void
count (gpointer state)
{
  ChalkMarks *self = state;
  MalletteDice *dice = &self->dice;
  int next = g_bit_nth_lsf (self->playing, dice->seat);

  if (dice->seat == g_bit_nth_lsf (self->playing, -1))
    memset (self->totals, 0, sizeof self->totals);
  self->totals[dice->seat] = mallette_dice_total (dice);
  self->leaders = mallette_dice_find_best (self->totals, self->playing & ((2u << dice->seat) - 1),
                                           !self->wiping);

  if (next >= 0)
    dice->seat = next;
  else
    mallette_dice_pick (dice, self->leaders, !self->wiping);
}

static void
start_wiping (ChalkMarks *self)
{
  self->wiping = TRUE;
  for (int seat = 0; seat < self->dice.n_seats; seat++) {
    if (self->drawn[seat] == 0) {
      self->playing &= ~(1u << seat);
      self->dice.scores[seat] = CHALK_MARKS_N_MARKS;
    }
  }
}

static void
pick (gpointer state, int seat)
{
  ChalkMarks *self = state;

  if (self->wiping) {
    self->wiped[seat]++;
  } else {
    self->drawn[seat]++;
    if (++self->dice.round == CHALK_MARKS_N_MARKS)
      start_wiping (self);
  }

  if (self->drawn[seat] == CHALK_MARKS_N_MARKS)
    self->wiped[seat] = CHALK_MARKS_N_MARKS;

  self->dice.scores[seat] = self->drawn[seat] - self->wiped[seat];
  self->dice.seat = g_bit_nth_lsf (self->playing, -1);
  if (self->dice.scores[seat] == 0)
    mallette_dice_win (&self->dice, seat);
}

static void
tell_pick (const MalletteTelling *telling, const char *name, GString *text)
{
  if (((const ChalkMarks *) telling->before)->wiping) {
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s a le plus fort total et efface un point."), name);
    return;
  }

  mallette_add_sentence (text,
                         /* Translators: %s is a player. */
                         _ ("%s a le plus faible total et reçoit un point."), name);
  if (((const ChalkMarks *) telling->after)->wiping)
    mallette_add_sentence (text, "%s", _ ("Les dix points sont tracés : à l’éponge !"));
}

static char *
standing (gconstpointer state, int seat)
{
  const ChalkMarks *self = state;
  int marks = self->dice.scores[seat];

  if (!(self->playing >> seat & 1))
    return g_strdup (_ ("hors jeu"));

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d point de craie", "%d points de craie", marks), marks);
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = mallette_dice_tell_total,
  .pick = pick,
  .tell_pick = tell_pick,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a effacé son dernier point de craie."),
};

MALLETTE_DICE_DEFINE_RULES (chalk_marks_rules, ChalkMarks, variant, .standing = standing);
