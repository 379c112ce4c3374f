#pragma once

#include "dice-stakes/common/rules/conjuring.h"

#define STACK_OPPOSITES 7

extern const MalletteOption stack_options[];
extern const MalletteRules stack_rules;
extern const MalletteHelpBlock stack_help[];
extern const MalletteLesson stack_lesson;

MalletteUnit stack_judge (MalletteThought *thought, double *values);

/* The view's targets. */
#define STACK_TARGET_SUM(sum) (sum)
#define STACK_TARGET_TOWER 100

GType stack_view_get_type (void);
