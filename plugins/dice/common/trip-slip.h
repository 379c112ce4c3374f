/* The slip of the trip, as hooks of a MalletteDiceView. */

#pragma once

#include "common/dice/table.h"

void mallette_dice_trip_print (MalletteDiceTable *table, int seat, MalletteRect body);
void mallette_dice_trip_draw (MalletteDiceTable *table, int seat, MalletteRect body);
void mallette_dice_trip_write_sum (MalletteDiceTable *table, GString *text);
int mallette_dice_trip_time_step (MalletteDiceTable *table);
