/* The trip from 1 to 6 and back, which round-trip and silent-round-trip share. A seat's score is
 * the number of places that it has done. */

#pragma once

#include "family.h"

#define MALLETTE_DICE_TRIP_TOP 6
#define MALLETTE_DICE_TRIP_LENGTH (2 * MALLETTE_DICE_TRIP_TOP)

/* Number @place, from 0, of the list that goes up from 1 to @top and down again. */
static inline int
mallette_dice_trip_number (int place, int top)
{
  return place < top ? place + 1 : 2 * top - place;
}

/* Counts the last throw. Returns FALSE if it has won the game. */
gboolean mallette_dice_trip_advance (MalletteDice *self);

void mallette_dice_trip_tell (const MalletteTelling *telling, const char *name, GString *text);
char *mallette_dice_trip_standing (gconstpointer state, int seat);
