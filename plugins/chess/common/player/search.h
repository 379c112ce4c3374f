/* What one thread of the search works with. */

#pragma once

#include "chess/common/rules/kernel.h"
#include "transpositions.h"

#define INFINITE (CHESS_WIN + 1)
#define N_ARRIVALS (12 * 64)
#define N_REDUCTIONS 64
#define CORRECTION_BITS 13
/* Frames before the root's, so that a node can always look back four plies. */
#define FIRST_FRAME 4
#define N_CORRECTIONS 4
/* Reductions are added up in these parts of a ply. */
#define PLY 256

/* How well each arrival of a piece on a square has done. */
typedef gint16 History[N_ARRIVALS];

typedef struct
{
  ChessSums sums;
  ChessBoard board;
  int ply;
  int evaluation;  /* as the table keeps it */
  int estimate;    /* the same, corrected by what the search has learnt */
  int reduction;   /* of the move being searched, in plies */
  int n_cuts;      /* among this node and its sisters */
  guint64 threats; /* the squares that the other side attacks */
  gboolean forced; /* in check, or bound to capture */
  ChessMove move;  /* the one being searched */
  gint16 *sequels; /* the history of what follows that move */
  int arrival;
  gint16 *corrections[N_CORRECTIONS];
  ChessMove barred; /* left out, to see whether it is the only good one */
  ChessMove killers[2];
  ChessMove line[CHESS_MAX_PLY + 1];
} Frame;

typedef struct
{
  Table *table;
  const ChessKernel *kernel;
  const Chess *root;
  ChessEvaluateFunc evaluate;
  const ChessWeight *weights;
  const ChessNet *net; /* optional */
  gboolean giveaway;
  gboolean for_keeps; /* a capture wins a piece: not in giveaway, nor where pieces come back */
  gboolean knows_endings;

  MalletteThought *thought; /* only the first thread keeps the budget... */
  gint *stop;               /* ...and tells the others */
  gboolean stopped;
  guint64 nodes;
  int root_depth;

  Frame frames[FIRST_FRAME + CHESS_MAX_PLY + 1];
  gint16 reductions[N_REDUCTIONS][N_REDUCTIONS]; /* by depth and by the moves already tried */
  gint16 journeys[2][4][64 * 64]; /* by side, threats, and squares left and reached */
  gint16 captures[N_ARRIVALS][CHESS_N_KINDS];
  /* How far off the evaluation has been: by White's pieces, Black's, the pawns or the last two
   * moves, and by the side to move. */
  gint16 corrections[N_CORRECTIONS][1 << CORRECTION_BITS][2];
  History sequels[N_ARRIVALS + 1]; /* the last follows a null move */
} Searcher;

static inline int
chess_get_reduction (const Searcher *self, int depth, int n_moves)
{
  return self->reductions[MIN (depth, N_REDUCTIONS - 1)][MIN (n_moves, N_REDUCTIONS - 1)];
}

/* Sets the first frames up for self->root. */
G_GNUC_INTERNAL void mallette_chess_search_start (Searcher *self);

/* Plays @move from @frame into the next. */
G_GNUC_INTERNAL void mallette_chess_search_play (Searcher *self, Frame *frame, ChessMove move);

/* The value of @frame's position, exact if between @alpha and @beta, and else a bound. It means
 * nothing once self->stopped is set. @cuts tells that the node is expected to fail high. */
G_GNUC_INTERNAL int mallette_chess_search_node (Searcher *self,
                                                Frame *frame,
                                                int alpha,
                                                int beta,
                                                int depth,
                                                gboolean cuts);
