#pragma once

#include "chess/common/rules/game.h"

extern const MalletteRules giveaway_rules;
extern const MalletteHelpBlock giveaway_help[];
extern const MalletteLesson giveaway_lesson;

GType giveaway_view_get_type (void);
