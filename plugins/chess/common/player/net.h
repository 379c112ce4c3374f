/* The neural net that judges positions of chess. build-aux/trainers/chess makes it.
 *
 * Each side has units, to which every piece adds a row of weights chosen by its kind, its owner and
 * its square, as that side sees them. A move changes only a few rows, so the sums are kept from one
 * position to the next. The value is a weighted sum of the squares of the units, clipped to [0, 1].
 * All is in integers, so that every processor finds the same value. */

#pragma once

#include "weights.h"

G_BEGIN_DECLS

#define CHESS_NET_INPUTS (12 * 64)
#define CHESS_NET_UNITS 256
#define CHESS_NET_STAGES 8
/* What 1 is in a unit, and in an output's weight. */
#define CHESS_NET_UNIT_ONE 1024
#define CHESS_NET_OUTPUT_ONE 128
#define CHESS_NET_MAX_OUTPUT 127
/* What an output of 1 is worth, in hundredths of a pawn. */
#define CHESS_NET_SCALE 170

/* Its file holds these numbers in order, low byte first. */
typedef struct
{
  gint16 inputs[CHESS_NET_INPUTS][CHESS_NET_UNITS];
  gint16 biases[CHESS_NET_UNITS];
  gint16 outputs[CHESS_NET_STAGES][2][CHESS_NET_UNITS]; /* from the side to move's units first */
  gint16 tempos[CHESS_NET_STAGES];                      /* added to the value */
} ChessNet;

/* The units of each side, and the position that they were summed for. */
typedef struct
{
  _Alignas(64) gint16 units[2][CHESS_NET_UNITS];
  const ChessBoard *board;
} ChessSums;

/* What to XOR a square with, for @side to see its first rank below and its @king on the left. */
static inline int
chess_net_find_view (int side, int king)
{
  return CHESS_RELATIVE (side, CHESS_FILE (king) < 4 ? 0 : 7);
}

static inline int
chess_net_find_input (int side, int view, int piece, int square)
{
  return 64 * ((piece ^ side) - CHESS_PIECE (0, CHESS_PAWN)) + (square ^ view);
}

/* The fewer the pieces, the earlier the stage, which has outputs of its own. */
static inline int
chess_net_find_stage (int n_pieces)
{
  return MIN ((n_pieces - 1) / 4, CHESS_NET_STAGES - 1);
}

const ChessNet *mallette_chess_get_net (void);

/* How good @board is for the side to move. */
int mallette_chess_evaluate_with_net (const ChessBoard *board, const ChessNet *net);

G_END_DECLS
