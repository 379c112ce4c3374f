#pragma once

#include "draughts/common/plugin.h"
#include "draughts/common/rules/hops.h"

int pyramid_evaluate (gconstpointer state, int seat);
