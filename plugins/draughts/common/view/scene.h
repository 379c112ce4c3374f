/* The table of every game of the family: the pieces, the prisoners, and the clicks. */

#pragma once

#include "draughts/common/plugin.h"
#include "joinery.h"

/* A bit of a piece's look that makes it a king. */
#define DRAUGHTS_LOOK_KING (1 << 16)

/* The look is a colour. */
void mallette_draughts_paint_piece (cairo_t *cr, guint look);

/* Draws the position, and offers each move that has one route. */
void mallette_draughts_draw (MalletteScene *scene, const DraughtsLook *look);
const char *mallette_draughts_view_refusal (MalletteScene *scene, int from, int to);

/* Where the piece that @seat takes after @index others is put. */
MallettePoint mallette_draughts_locate_prisoner (const DraughtsLayout *layout, int seat, int index);

/* The look and the draw() of the five classic games, which differ only in their cabinet. */
extern const DraughtsLook mallette_draughts_classic_look;
void mallette_draughts_draw_classic (MalletteScene *scene);

/* clang-format off */
#define DRAUGHTS_VIEW         .refusal = mallette_draughts_view_refusal, .turns_round = TRUE
#define DRAUGHTS_RACKED_VIEW  DRAUGHTS_VIEW, .wide = { 640, 500 }, .tall = { 360, 464 }
#define DRAUGHTS_CLASSIC_VIEW DRAUGHTS_RACKED_VIEW, .draw = mallette_draughts_draw_classic
/* clang-format on */
