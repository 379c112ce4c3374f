#pragma once

#include "common/tracks/race.h"

enum {
  HORSE_RACE_FENCE = 10,
  HORSE_RACE_LEAP = 20,
  HORSE_RACE_DITCH = 30,
  HORSE_RACE_FALL = 40,
  HORSE_RACE_SPRINT = 50,
  HORSE_RACE_GOAL = 60,
};

extern const MalletteRaceEvent horse_race_events[];
extern const MalletteRules horse_race_rules;
extern const MalletteHelpBlock horse_race_help[];
extern const MalletteLesson horse_race_lesson;

GType horse_race_view_get_type (void);
