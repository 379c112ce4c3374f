/* Silent round trip, of ../README.md. An open step follows each round of throws. */

#include "silent-round-trip.h"

static void
start (gpointer state, const MalletteSetup *setup)
{
  SilentRoundTrip *self = state;

  self->playing = mallette_dice_all_seats (&self->dice);
}

static void
count (gpointer state)
{
  SilentRoundTrip *self = state;
  int next = g_bit_nth_lsf (self->playing, self->dice.seat);

  if (!mallette_dice_trip_advance (&self->dice))
    return;

  if (next < 0)
    self->dice.phase = MALLETTE_DICE_OPEN;
  else
    self->dice.seat = next;
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const SilentRoundTrip *self = state;
  int n_moves = 0;

  moves[n_moves++] = SILENT_NONE;
  MALLETTE_FOR_EACH_BIT (seat, self->playing)
    moves[n_moves++] = SILENT_TALK (seat);

  return n_moves;
}

static void
choose (gpointer state, MalletteMove move)
{
  SilentRoundTrip *self = state;

  if (move != SILENT_NONE) {
    int seat = move - SILENT_TALK (0);

    self->dice.scores[seat] = 0;
    if (++self->faults[seat] == SILENT_MAX_FAULTS)
      self->playing &= ~(1u << seat);
  }

  self->dice.phase = MALLETTE_DICE_THROW;
  self->dice.seat = g_bit_nth_lsf (self->playing, -1);
  if (__builtin_popcount (self->playing) == 1)
    mallette_dice_win (&self->dice, self->dice.seat);
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  if (move == SILENT_NONE)
    mallette_write_word (text, "none");
  else
    mallette_write_word (text, "talk:%d", (int) move);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const SilentRoundTrip *self = telling->after;
  int seat = (int) telling->move - SILENT_TALK (0);

  if (telling->move == SILENT_NONE)
    return;

  if (self->playing >> seat & 1)
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("Chut ! %s a parlé et repart de zéro."), telling->names[seat]);
  else
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s a parlé pour la troisième fois et quitte la partie."),
                           telling->names[seat]);
}

/* Anyone present may report talk; the computer hears nothing, so it never does. */
static MalletteClaim
claim (gconstpointer state, MalletteMove move)
{
  return (MalletteClaim){ move == SILENT_NONE ? MALLETTE_NOBODY : MALLETTE_OPEN };
}

static char *
standing (gconstpointer state, int seat)
{
  const SilentRoundTrip *self = state;

  return self->playing >> seat & 1 ? mallette_dice_trip_standing (state, seat)
                                   : g_strdup (_ ("hors jeu"));
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .start = start,
  .count = count,
  .tell = mallette_dice_trip_tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s l’emporte : le silence est d’or."),
};

MALLETTE_DICE_DEFINE_RULES (silent_round_trip_rules,
                            SilentRoundTrip,
                            variant,
                            .claim = claim,
                            .standing = standing);
