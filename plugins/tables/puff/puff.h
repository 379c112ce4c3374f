#pragma once

#include "tables/common/rules/tables.h"

extern const MalletteRules puff_rules;
extern const MalletteHelpBlock puff_help[];
extern const MalletteLesson puff_lesson;

GType puff_view_get_type (void);
