#pragma once

#include "dice-stakes/common/rules/chicago.h"

extern const MalletteHelpBlock chicago_help[];
extern const MalletteLesson chicago_lesson;

GType chicago_view_get_type (void);
