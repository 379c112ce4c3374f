/* The parts of the table that a MalletteDiceView describes. */

#pragma once

#include "table.h"

/* A table with its rectangles filled in. */
MalletteDiceTable mallette_dice_lay_out (MalletteScene *scene, const MalletteDiceView *view);

void mallette_dice_print_tray (const MalletteDiceTable *table);
void mallette_dice_draw_tray (MalletteDiceTable *table);
/* @legend is translated, or NULL. */
void mallette_dice_draw_slate (MalletteDiceTable *table, const char *legend);
