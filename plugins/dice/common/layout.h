/* Where things lie on a dice table. */

#pragma once

#include "scene.h"

/* A table with its rectangles filled in. */
MalletteDiceTable mallette_dice_lay_out (MalletteScene *scene, const MalletteDiceView *view);
