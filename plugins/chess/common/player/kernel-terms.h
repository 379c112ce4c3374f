/* What the two evaluations share: a sum of weighted terms. */

#pragma once

#include "chess/common/rules/kernel-attacks.h"

typedef struct
{
  const ChessBoard *board;
  const ChessWeight *weights;
  ChessTrace *trace; /* a constant NULL in the search, which so pays nothing for it */
  ChessWeight total; /* for White */
} Sum;

INLINE void
trace_term (Sum *sum, int side, int term, float count)
{
  if (sum->trace)
    sum->trace->counts[term] += side == sum->board->side ? count : -count;
}

INLINE void
show_term (Sum *sum, int side, int term, int count)
{
  if (sum->trace)
    sum->trace->shown[side != sum->board->side][term] += count;
}

INLINE void
add_term (Sum *sum, int side, int term, int count)
{
  sum->total += (side ? -count : count) * sum->weights[term];
  trace_term (sum, side, term, count);
  show_term (sum, side, term, count);
}

/* Blends the two sums by shares of @whole, for the side to move. */
INLINE int
blend (Sum *sum, int opening, int ending, int whole)
{
  int value = (chess_opening (sum->total) * opening + chess_ending (sum->total) * ending) / whole;

  if (sum->trace) {
    sum->trace->opening = (double) opening / whole;
    sum->trace->ending = (double) ending / whole;
  }

  return sum->board->side ? -value : value;
}

INLINE int
from_edge (int line)
{
  return MIN (line, 7 - line);
}

INLINE guint64
owned (const Sum *sum, int side, ChessKind kind)
{
  return sum->board->sets[side] & chess_pieces (sum->board, kind);
}
