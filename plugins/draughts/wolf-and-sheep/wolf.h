#pragma once

#include "draughts/common/plugin.h"

#define WOLF 0
#define SHEEP 1
#define N_SHEEP 4

/* Whether @move wins against any defence. */
gboolean wolf_move_wins (const DraughtsTable *table, MalletteMove move);

MalletteUnit wolf_judge (MalletteThought *thought, double *chances);
MalletteMove wolf_choose (MalletteThought *thought);
