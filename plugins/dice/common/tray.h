/* The tray with the cup and the dice, and the slate that does their arithmetic. */

#pragma once

#include "scene.h"

#define MALLETTE_DICE_TUMBLE_MS 560

void mallette_dice_print_tray (const MalletteDiceTable *table);
void mallette_dice_draw_tray (MalletteDiceTable *table);
/* @legend is translated, or NULL. */
void mallette_dice_draw_slate (MalletteDiceTable *table, const char *legend);
