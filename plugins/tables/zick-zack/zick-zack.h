#pragma once

#include "tables/common/rules/tables.h"

extern const MalletteRules zick_zack_rules;
extern const MalletteHelpBlock zick_zack_help[];
extern const MalletteLesson zick_zack_lesson;

GType zick_zack_view_get_type (void);
