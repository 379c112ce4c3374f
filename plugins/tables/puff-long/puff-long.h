#pragma once

#include "tables/common/rules/tables.h"

extern const MalletteRules puff_long_rules;
extern const MalletteHelpBlock puff_long_help[];
extern const MalletteLesson puff_long_lesson;

GType puff_long_view_get_type (void);
