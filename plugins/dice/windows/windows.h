#pragma once

#include "dice/common/family.h"

#define WINDOWS_FACE 2
#define WINDOWS_GOAL 30
#define WINDOWS_N_THROWS 3

extern const MalletteRules windows_rules;
extern const MalletteHelpBlock windows_help[];
extern const MalletteLesson windows_lesson;

GType windows_view_get_type (void);
