/* Matches, of ../README.md. */

#include "matches.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  MalletteDice *dice = state;

  for (int seat = 0; seat < dice->n_seats; seat++)
    dice->scores[seat] = MATCHES_AT_START;
}

static void
count (gpointer state)
{
  Matches *self = state;
  MalletteDice *dice = &self->dice;
  int *held = &dice->scores[dice->seat], outside = MATCHES_AT_START * dice->n_seats - self->pool;

  self->boxed = MIN (mallette_dice_count_face (dice, MATCHES_BOXING_FACE),
                     MIN (*held, outside - 1));
  self->pool += self->boxed;
  *held -= self->boxed;
  outside -= self->boxed;

  self->handed = outside > 1 ? MIN (mallette_dice_count_face (dice, MATCHES_HANDING_FACE), *held)
                             : 0;
  dice->scores[(dice->seat + 1) % dice->n_seats] += self->handed;
  *held -= self->handed;

  do
    mallette_dice_next_turn (dice);
  while (dice->scores[dice->seat] == 0);

  if (outside == 1)
    mallette_dice_lose (dice, dice->seat);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const Matches *self = telling->after;

  if (self->boxed)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           g_dngettext (GETTEXT_PACKAGE, "%s range %d allumette dans la boîte.",
                                        "%s range %d allumettes dans la boîte.", self->boxed),
                           name, self->boxed);
  if (self->handed)
    mallette_add_sentence (text,
                           /* Translators: a player, a number, then another player. */
                           g_dngettext (GETTEXT_PACKAGE, "%s passe %d allumette à %s.",
                                        "%s passe %d allumettes à %s.", self->handed),
                           name, self->handed,
                           telling->names[(self->dice.thrower + 1) % self->dice.n_seats]);
  if (!self->boxed && !self->handed)
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s ne fait ni 6 ni 1."), name);
}

static char *
standing (gconstpointer state, int seat)
{
  int held = mallette_dice_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d allumette", "%d allumettes", held),
                          held);
}

static const MalletteDiceVariant variant = {
  .n_dice = 3,
  .start = start,
  .count = count,
  .tell = tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s garde la dernière allumette et perd. Tous les autres gagnent."),
};

MALLETTE_DICE_DEFINE_RULES (matches_rules, Matches, variant, .standing = standing);
