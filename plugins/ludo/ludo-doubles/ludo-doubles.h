#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_doubles_rules;
extern const MalletteHelpBlock ludo_doubles_help[];
extern const MalletteLesson ludo_doubles_lesson;

GType ludo_doubles_view_get_type (void);
