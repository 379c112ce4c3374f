#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_scattered_rules;
extern const MalletteHelpBlock ludo_scattered_help[];
extern const MalletteLesson ludo_scattered_lesson;

GType ludo_scattered_view_get_type (void);
