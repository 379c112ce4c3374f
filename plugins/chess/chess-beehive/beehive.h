#pragma once

#include "chess/common/game.h"

extern const MalletteRules beehive_rules;
extern const MalletteHelpBlock beehive_help[];
extern const MalletteLesson beehive_lesson;

GType beehive_view_get_type (void);
int beehive_evaluate (gconstpointer state, int seat);
