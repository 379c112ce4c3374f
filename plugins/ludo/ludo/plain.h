#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_rules;
extern const MalletteHelpBlock ludo_help[];
extern const MalletteLesson ludo_lesson;

GType ludo_view_get_type (void);
