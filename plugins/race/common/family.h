/* What the descriptors of the race games share. */

#pragma once

#include "core/mallette-plugin.h"

#define MALLETTE_RACE_FAMILY (&(const MalletteFamily){ "race", N_ ("Jeux de parcours"), 10 })
