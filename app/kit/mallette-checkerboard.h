/* An inlaid chequered board in its frame. Files and ranks count from 0, from a1. */

#pragma once

#include "mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  MalletteRect area; /* square, frame included */
  int n_squares;     /* along a side */
  gboolean flipped;  /* seen from the last rank */
  gboolean a1_is_light;
  guint32 light, dark; /* maple and cherry if 0 */
} MalletteCheckerboard;

/* With its coordinates; for draw_board(). */
void mallette_checkerboard_draw (const MalletteCheckerboard *self, cairo_t *cr);

MalletteRect
mallette_checkerboard_get_square (const MalletteCheckerboard *self, int file, int rank);

MALLETTE_END_EXPORTS
