#pragma once

#include "draughts/common/plugin.h"

#define WOLF 0
#define SHEEP 1
#define N_SHEEP 4

MalletteMove wolf_choose (MalletteThought *thought);
