/* Shared by the files that draw the pack. A card runs from -50 to 50 across, and 145 down. */

#pragma once

#include "mallette-cards.h"

#define MALLETTE_CARD_LINE 0x26243a
#define MALLETTE_CARD_GOLD 0xf2bf3e

/* Draws the upper half of a court figure, which stands on y = 0 and is 84 wide and 66 high. It
 * leaves its top left corner to the index. */
void mallette_draw_court (cairo_t *cr, MalletteRank rank, MalletteSuit suit);

/* Adds @motif to the path at every point of a staggered grid that covers @area. */
void mallette_repeat_motif (cairo_t *cr, const char *motif, double pitch, MalletteRect area);
