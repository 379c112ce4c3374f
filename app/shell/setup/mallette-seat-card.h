/* One player at the table of a set-up: a button with their menu, and one that sends them away.
 *
 * Signals: "level-chosen" (int), "dismissed", and "offered" to a guest. */

#pragma once

#include <adwaita.h>

#include "referee/people/mallette-company.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SEAT_CARD (mallette_seat_card_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSeatCard, mallette_seat_card, MALLETTE, SEAT_CARD, AdwBin)

typedef struct
{
  const MalletteGame *game; /* NULL for an evening */
  int strength;             /* of an adaptive player, or 0 if it is not known */
  guint levels;             /* that the computer offers, a bit each */
  const char *role;         /* their side, or that they start; or NULL */
  MalletteColour colour;
  gboolean can_leave;
} MalletteSeatFacts;

void mallette_seat_card_show (MalletteSeatCard *self,
                              const MalletteContender *player,
                              const MalletteSeatFacts *facts);

G_END_DECLS
