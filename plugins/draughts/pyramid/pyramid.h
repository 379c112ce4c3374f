#pragma once

#include "draughts/common/hops.h"
#include "draughts/common/plugin.h"

int pyramid_evaluate (gconstpointer state, int seat);
