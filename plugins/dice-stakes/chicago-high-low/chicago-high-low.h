#pragma once

#include "dice-stakes/common/chicago.h"

extern const MalletteHelpBlock chicago_high_low_help[];
extern const MalletteLesson chicago_high_low_lesson;

GType chicago_high_low_view_get_type (void);
