#pragma once

#include "ludo/common/ludo.h"

extern const MalletteRules ludo_chain_rules;
extern const MalletteHelpBlock ludo_chain_help[];
extern const MalletteLesson ludo_chain_lesson;

GType ludo_chain_view_get_type (void);
