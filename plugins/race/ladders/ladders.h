#pragma once

#include "common/tracks/race.h"

#define LADDERS_ICE_CREAM 3
#define LADDERS_GOAL 99

extern const MalletteRaceEvent ladders_events[];
extern const MalletteRules ladders_rules;
extern const MalletteHelpBlock ladders_help[];
extern const MalletteLesson ladders_lesson;

GType ladders_view_get_type (void);
