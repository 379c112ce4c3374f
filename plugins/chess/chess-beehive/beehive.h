#pragma once

#include "chess/common/rules/game.h"

extern const MalletteRules beehive_rules;
extern const MalletteHelpBlock beehive_help[];
extern const MalletteLesson beehive_lesson;

GType beehive_view_get_type (void);
MalletteMove beehive_choose (MalletteThought *thought);
MalletteUnit beehive_judge (MalletteThought *thought, double *values);
