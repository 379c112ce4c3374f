#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_cents_rules;
extern const MalletteHelpBlock ludo_cents_help[];
extern const MalletteLesson ludo_cents_lesson;

GType ludo_cents_view_get_type (void);
