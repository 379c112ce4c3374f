#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_jump_rules;
extern const MalletteHelpBlock ludo_jump_help[];
extern const MalletteLesson ludo_jump_lesson;

GType ludo_jump_view_get_type (void);
