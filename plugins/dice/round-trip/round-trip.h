#pragma once

#include "dice/common/trip.h"

extern const MalletteRules round_trip_rules;
extern const MalletteHelpBlock round_trip_help[];
extern const MalletteLesson round_trip_lesson;

GType round_trip_view_get_type (void);
