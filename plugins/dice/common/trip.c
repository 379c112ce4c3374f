#include "trip.h"

gboolean
mallette_dice_trip_advance (MalletteDice *self)
{
  int *done = &self->scores[self->seat];

  *done += self->faces[0] == mallette_dice_trip_number (*done, MALLETTE_DICE_TRIP_TOP);
  if (*done == MALLETTE_DICE_TRIP_LENGTH)
    mallette_dice_win (self, self->seat);

  return *done < MALLETTE_DICE_TRIP_LENGTH;
}

void
mallette_dice_trip_tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteDice *self = telling->after;

  if (!mallette_dice_gain (self))
    mallette_add_sentence (text,
                           /* Translators: a player, then two faces of a die. */
                           _ ("%s fait %d, mais attend un %d."), name, self->faces[0],
                           mallette_dice_trip_number (self->previous, MALLETTE_DICE_TRIP_TOP));
  else if (self->previous < MALLETTE_DICE_TRIP_TOP)
    mallette_add_sentence (text,
                           /* Translators: a player, then a face of a die. */
                           _ ("%s obtient son %d et l’inscrit !"), name, self->faces[0]);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a face of a die. */
                           _ ("%s retrouve son %d et le raye !"), name, self->faces[0]);
}

char *
mallette_dice_trip_standing (gconstpointer state, int seat)
{
  return g_strdup_printf (
    /* Translators: the places done, then how many there are. */
    _ ("%d sur %d"), mallette_dice_score (state, seat), MALLETTE_DICE_TRIP_LENGTH);
}
