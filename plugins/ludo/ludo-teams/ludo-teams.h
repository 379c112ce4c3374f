#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_teams_rules;
extern const MalletteHelpBlock ludo_teams_help[];
extern const MalletteLesson ludo_teams_lesson;

GType ludo_teams_view_get_type (void);
