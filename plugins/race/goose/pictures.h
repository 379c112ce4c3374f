#pragma once

#include "goose.h"
#include "race/common/scenery.h"

extern const MalletteShape goose_bird[];
extern const MalletteShape goose_rooster[];

/* The picture of each event square, or NULL. */
extern const MalletteShape *const goose_pictures[GOOSE_GOAL + 1];
