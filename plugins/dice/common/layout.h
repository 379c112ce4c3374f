/* Where things lie on a dice table. */

#pragma once

#include "table.h"

/* A table with its rectangles filled in. */
MalletteDiceTable mallette_dice_lay_out (MalletteScene *scene, const MalletteDiceView *view);

/* The band that bears the name of @seat. */
MalletteRect mallette_dice_get_band (const MalletteDiceTable *table, int seat);
