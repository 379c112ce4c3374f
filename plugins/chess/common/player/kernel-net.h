/* Runs the net of net.h, whose units are summed while the terms are counted. */

#pragma once

#include "chess/common/rules/kernel-attacks.h"

#define LANES 16
#define N_VECTORS (CHESS_NET_UNITS / LANES)

/* Unsigned, since a sum may overflow on its way to a total that does not. */
typedef guint16 Vector __attribute__ ((vector_size (2 * LANES), aligned (2), may_alias));

typedef struct
{
  Vector vectors[N_VECTORS];
} Units;

/* A unit is rounded to this before it is squared, so that a product fits in 16 bits. */
#define ROUGH_ONE 256

INLINE void
add_to_units (Units *units, const ChessNet *net, int side, int term, int count)
{
#pragma GCC unroll 4
  for (int i = 0; i < N_VECTORS; i++) {
    units[side].vectors[i] += ((const Vector *) net->inputs[term][0])[i] * (guint16) count;
    units[!side].vectors[i] += ((const Vector *) net->inputs[term][1])[i] * (guint16) count;
  }
}

/* @opening is the opening's share of @whole. */
INLINE int
amend (const Units *units,
       const ChessNet *net,
       const ChessBoard *board,
       int value,
       int opening,
       int whole)
{
  const gint64 one = (gint64) ROUGH_ONE * ROUGH_ONE * CHESS_NET_WEIGHT_ONE;
  gint16 sums[2][CHESS_NET_UNITS]; /* the side to move's first */
  int outputs[CHESS_NET_OUTPUTS] = { 0 };
  gint64 change;

#pragma GCC unroll 4
  for (int i = 0; i < N_VECTORS; i++) {
    ((Vector *) sums[board->side])[i] = units[CHESS_WHITE].vectors[i] +
                                        ((const Vector *) net->biases)[i];
    ((Vector *) sums[!board->side])[i] = units[CHESS_BLACK].vectors[i] +
                                         ((const Vector *) net->biases)[i];
  }

  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < CHESS_NET_UNITS; i++) {
      gint16 unit = MAX (sums[half][i], 0);

      unit = MIN (unit, CHESS_NET_UNIT_ONE);
      unit /= CHESS_NET_UNIT_ONE / ROUGH_ONE;
#pragma GCC unroll 3
      for (int output = 0; output < CHESS_NET_OUTPUTS; output++)
        outputs[output] += unit * (gint16) (unit * net->outputs[output][half][i]);
    }
  }

  change = ((gint64) outputs[CHESS_NET_OPENING] * opening +
            (gint64) outputs[CHESS_NET_ENDING] * (whole - opening)) *
             CHESS_NET_OFFSET / whole +
           (gint64) outputs[CHESS_NET_SHARE] * value;

  return value + (int) (change * chess_net_get_say (board, value) /
                        (one * (CHESS_NET_FADE_TO - CHESS_NET_FADE_FROM)));
}
