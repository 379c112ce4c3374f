#pragma once

#include "tables/common/rules/tables.h"

extern const MalletteRules puff_russian_rules;
extern const MalletteHelpBlock puff_russian_help[];
extern const MalletteLesson puff_russian_lesson;

GType puff_russian_view_get_type (void);
