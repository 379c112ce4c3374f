#pragma once

#include "chess/common/rules/game.h"

extern const MalletteRules maharajah_rules;
extern const MalletteHelpBlock maharajah_help[];
extern const MalletteLesson maharajah_lesson;

GType maharajah_view_get_type (void);
MalletteMove maharajah_choose (MalletteThought *thought);
MalletteUnit maharajah_judge (MalletteThought *thought, double *values);
