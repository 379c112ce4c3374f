/* Where things are on the table, and all on it that never moves. */

#pragma once

#include "kit/mallette-kit.h"
#include "morris.h"

#define MORRIS_N_LINES 16

typedef struct
{
  MalletteRect board;
  MalletteRect racks[2]; /* each seat's men in hand, and the men that it has taken */
  double step;           /* between two lines of the grid */
  double man;
} MorrisLayout;

extern const guint32 morris_lines[MORRIS_N_LINES];

MorrisLayout morris_lay_out (MalletteScene *scene);
MallettePoint morris_locate_point (const MorrisLayout *layout, int point);
/* Men in hand fill a rack from place 0, and prisoners from the other end. */
MallettePoint morris_locate_in_rack (const MorrisLayout *layout, int seat, double place);
/* Adds one of morris_lines to the path. */
void morris_trace_line (cairo_t *cr, const MorrisLayout *layout, guint32 line);

/* The look is a colour. */
void morris_paint_stone (cairo_t *cr, guint look);
void morris_draw_board (MalletteScene *scene);
