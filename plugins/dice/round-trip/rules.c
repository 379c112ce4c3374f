/* Round trip, of ../README.md. The state is a bare MalletteDice. */

#include "round-trip.h"

static void
count (gpointer state)
{
  if (mallette_dice_trip_advance (state))
    mallette_dice_next_turn (state);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = count,
  .tell = mallette_dice_trip_tell,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s a bouclé la tournée avant tout le monde."),
};

MALLETTE_DICE_DEFINE_RULES (round_trip_rules, MalletteDice, variant);
