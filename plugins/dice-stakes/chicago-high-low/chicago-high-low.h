#pragma once

#include "dice-stakes/common/rules/chicago.h"

extern const MalletteHelpBlock chicago_high_low_help[];
extern const MalletteLesson chicago_high_low_lesson;

/* The view's targets. */
#define CHICAGO_TARGET_CALL(low) (1 + (low))

GType chicago_high_low_view_get_type (void);
