#pragma once

#include "chess/common/rules/game.h"

extern const MalletteRules chess_rules;
extern const MalletteHelpBlock chess_help[];
extern const MalletteLesson chess_lesson;

GType chess_view_get_type (void);
