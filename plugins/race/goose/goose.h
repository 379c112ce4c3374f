#pragma once

#include "common/tracks/race.h"

enum {
  GOOSE_LEAPFROG = 3,
  GOOSE_BRIDGE = 6,
  GOOSE_CAGE = 15,
  GOOSE_HOTEL = 19,
  GOOSE_DICE = 26,
  GOOSE_WELL = 31,
  GOOSE_STAIRS = 39,
  GOOSE_MAZE = 42,
  GOOSE_WATERING_CAN = 49,
  GOOSE_PRISON = 52,
  GOOSE_CEMETERY = 58,
  GOOSE_GOAL = 63,
};

gboolean goose_is_on (int square);

extern const MalletteRaceEvent goose_events[];
extern const MalletteRules goose_rules;
extern const MalletteHelpBlock goose_help[];
extern const MalletteLesson goose_lesson;

GType goose_view_get_type (void);
