/* What the boards are built from. All of it is for draw_board(). */

#pragma once

#include "layout.h"

#define DRAUGHTS_BRASS 0xe2b95c
#define DRAUGHTS_EBONY 0x2a1c16
/* Of the goals of White and of Black. */
#define DRAUGHTS_LAPIS 0x2d5fa3
#define DRAUGHTS_CARNELIAN 0xad3a30

typedef struct
{
  guint32 light, dark; /* the squares */
  guint32 moulding;    /* the wood round the frame, and that of the racks */
  guint32 lining;      /* the felt in the racks */
  gboolean marble;     /* the squares are not of wood */
} DraughtsCabinet;

/* Draws the board of a classic game, with its racks. */
void mallette_draughts_draw_cabinet (MalletteScene *scene, const DraughtsCabinet *cabinet);

/* Calls @draw for each square, before it is turned, with a number that tells it from the others. */
typedef void (*DraughtsSquareFunc) (cairo_t *cr, MalletteRect rect, gboolean dark, guint number);
void
mallette_draughts_draw_squares (cairo_t *cr, const DraughtsLayout *layout, DraughtsSquareFunc draw);

/* A dressed stone, with a bevel and a tone of its own. */
void mallette_draughts_draw_stone (cairo_t *cr, MalletteRect rect, guint32 colour, guint seed);

/* A base of which only the edge will show: it has no grain, which is slow to draw. */
void mallette_draughts_draw_moulding (cairo_t *cr, MalletteRect rect, guint32 colour);

/* Upright letters and numbers, centred @distance outside the squares. */
void mallette_draughts_draw_coordinates (cairo_t *cr,
                                         const DraughtsLayout *layout,
                                         double distance,
                                         guint32 colour);

/* Enamels each seat's goal, which is where the other stands in @start. */
void mallette_draughts_draw_goals (cairo_t *cr,
                                   const DraughtsLayout *layout,
                                   const DraughtsPosition *start);

/* Scenery drawn between these two darkens with the table. */
void mallette_draughts_begin_scenery (MalletteScene *scene);
void mallette_draughts_end_scenery (MalletteScene *scene);
