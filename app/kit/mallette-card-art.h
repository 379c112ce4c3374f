/* Shared by the files that draw the pack. A card runs from -50 to 50 across, and 145 down. */

#pragma once

#include "mallette-cards.h"

/* Draws the upper half of a court figure, which stands on y = 0 and is 64 wide and 60 high. */
void mallette_draw_court (cairo_t *cr, MalletteRank rank, MalletteSuit suit);
