/* A small neural net that amends the evaluation of chess. The terms of weights.h are each worth the
 * same whatever else is on the board; the net is shown their counts, learns how they act on each
 * other, and says what to add to their value. Since it starts from what the terms know, it needs
 * far fewer games than a net that is shown only the squares. tests/chess/train makes it.
 *
 * Each side has units, to which its own counts and the other side's add, each through their
 * weights. An output is a weighted sum of the squares of both sides' units, clipped to [0, 1]. */

#pragma once

#include "weights.h"

G_BEGIN_DECLS

#define CHESS_NET_UNITS 32
/* What 1 is in a unit, and in an output's weight. */
#define CHESS_NET_UNIT_ONE 2048
#define CHESS_NET_WEIGHT_ONE 127
/* What an output of 1 adds to the value. */
#define CHESS_NET_OFFSET 256
/* The net's say fades between these leads, beyond which it has seen no game. */
#define CHESS_NET_FADE_FROM 640
#define CHESS_NET_FADE_TO 1152

enum {
  CHESS_NET_OPENING,
  CHESS_NET_ENDING,
  CHESS_NET_SHARE, /* of the terms' own value */
  CHESS_NET_OUTPUTS
};

/* Its file holds these numbers in order, low byte first. */
typedef struct
{
  gint16 inputs[CHESS_N_TERMS][2]
               [CHESS_NET_UNITS]; /* to the units of the side that counts, then of the other */
  gint16 biases[CHESS_NET_UNITS];
  gint16 outputs[CHESS_NET_OUTPUTS][2][CHESS_NET_UNITS]; /* from the side to move's units first */
} ChessNet;

/* The net's say in a position that the terms put at @value, up to the length of the fade. It has
 * none where no pawn is left: the terms know those endings, and how to drive the king to mate. */
static inline int
chess_net_get_say (const ChessBoard *board, int value)
{
  return board->sets[CHESS_PAWNS]
           ? CHESS_NET_FADE_TO - CLAMP (ABS (value), CHESS_NET_FADE_FROM, CHESS_NET_FADE_TO)
           : 0;
}

const ChessNet *mallette_chess_get_net (void);

/* How good @board is for the side to move, by the terms and by the net that was fitted to them. */
int mallette_chess_evaluate_with_net (const ChessBoard *board,
                                      const ChessWeight *weights,
                                      const ChessNet *net);

G_END_DECLS
