/* The tower, of ../README.md. */

#include "tower.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  ((Tower *) state)->height = TOWER_N_MATS;
}

static void
end_if_alone (MalletteDice *dice)
{
  guint holders = 0;

  for (int seat = 0; seat < dice->n_seats; seat++)
    holders |= (dice->scores[seat] > 0) << seat;
  if (__builtin_popcount (holders) == 1)
    mallette_dice_lose (dice, g_bit_nth_lsf (holders, -1));
}

static void
call (Tower *self, int seat)
{
  int gain = self->part == TOWER_TAKING_DOWN ? 1 : -1;

  if (self->dice.phase == MALLETTE_DICE_OVER || self->height < gain ||
      self->dice.scores[seat] < -gain)
    return;

  self->calls[self->n_calls++] = seat;
  self->height -= gain;
  self->dice.scores[seat] += gain;
  if (self->part == TOWER_REBUILDING || self->height == 0)
    end_if_alone (&self->dice);
}

static void
count (gpointer state)
{
  Tower *self = state;
  MalletteDice *dice = &self->dice;
  gboolean round_done = mallette_dice_next_turn (dice);

  if (self->part == TOWER_KEYS) {
    self->keys[dice->thrower] = dice->faces[0];
    if (round_done) {
      self->part = TOWER_TAKING_DOWN;
      dice->n_dice = TOWER_N_DICE;
    }
    return;
  }

  self->n_calls = 0;
  for (int die = 0; die < TOWER_N_DICE; die++) {
    for (int i = 0; i < dice->n_seats; i++) {
      int seat = (dice->thrower + i) % dice->n_seats;

      if (self->keys[seat] == dice->faces[die])
        call (self, seat);
    }
  }

  if (self->height == 0)
    self->part = TOWER_REBUILDING;
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const Tower *self = telling->after, *before = telling->before;
  const guint8 *faces = self->dice.faces;

  if (before->part == TOWER_KEYS) {
    mallette_add_sentence (text,
                           /* Translators: a player, then a face of a die. */
                           _ ("%s a pour clé le %d."), name, faces[0]);
    return;
  }

  mallette_add_sentence (text,
                         /* Translators: a player, then three faces. */
                         _ ("%s fait %d, %d et %d."), name, faces[0], faces[1], faces[2]);
  for (int seat = 0; seat < self->dice.n_seats; seat++) {
    int gain = self->dice.scores[seat] - before->dice.scores[seat];

    if (gain > 0)
      mallette_add_sentence (
        text,
        /* Translators: a player, then a number. */
        g_dngettext (GETTEXT_PACKAGE, "%s prend %d sous-bock.", "%s prend %d sous-bocks.", gain),
        telling->names[seat], gain);
    if (gain < 0)
      mallette_add_sentence (
        text,
        /* Translators: a player, then a number. */
        g_dngettext (GETTEXT_PACKAGE, "%s repose %d sous-bock.", "%s repose %d sous-bocks.", -gain),
        telling->names[seat], -gain);
  }

  if (self->part != before->part && self->dice.phase != MALLETTE_DICE_OVER)
    mallette_add_sentence (text, "%s", _ ("La tour est à terre : on la rebâtit !"));
}

static char *
standing (gconstpointer state, int seat)
{
  const Tower *self = state;
  int held = self->dice.scores[seat];

  if (!self->keys[seat])
    return g_strdup (_ ("sans clé"));

  return g_strdup_printf (
    /* Translators: a face of a die, then a number. */
    g_dngettext (GETTEXT_PACKAGE, "clé %d, %d sous-bock", "clé %d, %d sous-bocks", held),
    self->keys[seat], held);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s garde les derniers sous-bocks et perd. Tous les autres gagnent."),
};

MALLETTE_DICE_DEFINE_RULES (tower_rules, Tower, variant, .standing = standing);
