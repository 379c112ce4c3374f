#pragma once

#include "draughts/common/plugin.h"

int walls_evaluate (gconstpointer state, int seat);
