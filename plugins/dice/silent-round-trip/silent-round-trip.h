#pragma once

#include "dice/common/trip.h"

#define SILENT_MAX_FAULTS 3

/* The moves of the open step. */
#define SILENT_NONE 0
#define SILENT_TALK(seat) ((seat) + 1)

#define SILENT_TARGET_TOKEN(seat) (1 + (seat))

typedef struct
{
  MalletteDice dice;
  guint8 faults[MALLETTE_DICE_MAX_SEATS];
  guint8 playing; /* the seats still in the game */
} SilentRoundTrip;

extern const MalletteRules silent_round_trip_rules;
extern const MalletteHelpBlock silent_round_trip_help[];
extern const MalletteLesson silent_round_trip_lesson;

GType silent_round_trip_view_get_type (void);
