/* The computer player of the four games: an iterative alpha-beta search. */

#pragma once

#include "chess/common/rules/game.h"
#include "core/mallette-analysis.h"
#include "net.h"

G_BEGIN_DECLS

#define CHESS_MAX_PLY 120
#define CHESS_MAX_THREADS 16
/* The value of a win at the root. Each ply before it takes 1 off. */
#define CHESS_WIN 32000
#define CHESS_IS_DECIDED(value) (ABS (value) > CHESS_WIN - 2 * CHESS_MAX_PLY)

/* The lead that multiplies the odds by e: between people, a pawn ahead is about a 60% chance. */
#define CHESS_CHANCE_SCALE 250.0
/* The budget of a review for a doubtful move. */
#define CHESS_REVIEW_NODES 540000

/* What is remembered from one search to the next: the table of positions, and which moves worked.
 */
typedef struct _ChessEngine ChessEngine;

typedef int (*ChessEvaluateFunc) (const ChessBoard *board, const ChessWeight *weights);

typedef struct
{
  int depth;
  int rank;  /* among the lines that were asked for, from 0 */
  int value; /* for the side to move, without the noise */
  guint64 nodes;
  ChessMove line[CHESS_MAX_PLY + 1]; /* the best move first; ends with CHESS_NO_MOVE */
} ChessFinding;

typedef struct
{
  int max_depth;     /* 0 for none */
  int noise;         /* the deviation of the error added to each move at the root */
  int n_threads;     /* 1 if 0. Only a search on one thread can be reproduced. */
  int n_lines;       /* how many of the best moves are reported, each with its line; 1 if 0 */
  gint64 last_start; /* the monotonic time after which no deeper search begins; 0 for none */
  guint64 last_node; /* likewise, the count of nodes */
  ChessEvaluateFunc evaluate; /* the game's usual one if NULL */
  const ChessWeight *weights; /* of the terms; the trained ones if NULL */
  const ChessNet *net;        /* if NULL, chess has its own, unless given either of those */
  void (*report) (const ChessFinding *finding); /* for each line of each depth; optional */
  int *values; /* if not NULL, every move is searched for its exact value, which is left here */
  ChessFinding *lines; /* if not NULL, the lines of the last whole depth are left here */
} ChessPlan;

/* The table takes at most @table_size bytes. */
ChessEngine *mallette_chess_engine_new (gsize table_size);
void mallette_chess_engine_free (ChessEngine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessEngine, mallette_chess_engine_free)

/* Chooses among thought->moves, of which there may be just one. */
ChessFinding
mallette_chess_engine_search (ChessEngine *self, MalletteThought *thought, const ChessPlan *plan);

/* How @level plays in @state. */
ChessPlan mallette_chess_plan_level (const Chess *state, MalletteLevel level);

/* The size of table that suits a search. */
gsize mallette_chess_size_table (const MalletteThought *thought, const ChessPlan *plan);

/* The analyse() hook, for a game with the usual evaluation. */
void mallette_chess_analyse (MalletteThought *thought, MalletteAnalysis *analysis);

/* The choose() and judge() hooks, with the usual evaluation or with a game's own. @scale is the
 * lead that multiplies the odds of winning by e. */
MalletteUnit mallette_chess_judge (MalletteThought *thought, double *values);
MalletteUnit mallette_chess_judge_with (MalletteThought *thought,
                                        double *values,
                                        ChessEvaluateFunc evaluate,
                                        double scale);
MalletteMove mallette_chess_choose (MalletteThought *thought);
MalletteMove mallette_chess_choose_with (MalletteThought *thought, ChessEvaluateFunc evaluate);

G_END_DECLS
