#pragma once

#include "draughts/common/plugin.h"
#include "draughts/common/rules/hops.h"

/* How far a square is from the corner of @seat, from 0 to 7. */
static inline int
corner_row (const DraughtsBoard *board, int seat, int square)
{
  int row = (draughts_file (board, square) + draughts_rank (square)) / 2;

  return seat ? 7 - row : row;
}

int corner_sum_rows (const DraughtsTable *table, int seat);
int corner_evaluate (gconstpointer state, int seat);
