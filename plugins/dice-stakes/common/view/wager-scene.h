/* What the tables of the wagers share. */

#pragma once

#include "dice-stakes/common/rules/wager.h"
#include "scene.h"

/* Draws the seats, and the leader's stake in @spot once it is laid. */
void mallette_stakes_draw_wager (MalletteDiceTable *table, MalletteRect spot);

/* Chalks the last throw and what came of it: a payment, or else @pending. */
void
mallette_stakes_chalk_wager (MalletteDiceTable *table, MalletteRect slate, const char *pending);
