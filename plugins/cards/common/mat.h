/* The mats of the family: each game prints a picture of its own on one. For draw_board(). */

#pragma once

#include "common/scenery/scenery.h"

G_BEGIN_DECLS

typedef void (*MalletteCardsPrintFunc) (MalletteScene *scene, MalletteRect field);

/* A mat of @colour that covers the canvas, on which @print paints within the binding. */
void mallette_cards_draw_mat (MalletteScene *scene, guint32 colour, MalletteCardsPrintFunc print);

/* The middle of the spot, on the left (-1) or the right (1), that the seats leave for an ornament
 * about 120 wide. Returns FALSE where there is none: on the tall canvas, or at a crowded table. */
gboolean mallette_cards_find_nook (MalletteScene *scene, int side, MallettePoint *centre);
void mallette_cards_draw_in_nook (MalletteScene *scene, int side, const char *picture, double size);

/* Strokes the path with dashes; with a @dash of 0, with dots. */
void mallette_cards_stitch (cairo_t *cr, guint32 colour, double width, double dash, double gap);

G_END_DECLS
