/* The evaluations are sums of terms, each counted on the board and multiplied by its weight. The
 * weights are fitted to the program's own games by tests/chess/train-chess.c. */

#pragma once

#include "board.h"

G_BEGIN_DECLS

/* A weight in the opening and in the ending, in hundredths of a pawn. */
typedef struct
{
  gint16 opening, ending;
} ChessWeight;

/* Each line is a run of terms: its name, its length, and where training starts: the first weight
 * in the opening and in the ending, and what each later term of the run adds to them. "By kind"
 * runs go from the pawn to the king, and "by piece" runs from the knight to the queen. */
/* clang-format off */
#define CHESS_TERMS(RUN)                                                                  \
  RUN (PAWN,            1,  80, 105,   0,   0)                                            \
  RUN (MINOR,           2, 320, 320,  10,  10)                                            \
  RUN (ROOK,            1, 440, 560,   0,   0)                                            \
  RUN (QUEEN,           1, 980, 1040,  0,   0)                                            \
  RUN (RANK,           48,   0,   0,   0,   0) /* by kind, then by rank */                \
  RUN (FILE,           24,   0,   0,   0,   0) /* by kind, then from the edge */          \
  RUN (PAWN_CENTRE,     1,   4,   0,   0,   0) /* for each step from a corner */          \
  RUN (PIECE_CENTRE,    4,   7,   6,  -2,  -1) /* by piece */                             \
  RUN (KING_CENTRE,     1, -14,  12,   0,   0)                                            \
  RUN (MOBILITY,        4,   6,   5,  -1,   0) /* by piece, for each safe square */       \
  RUN (CRAMPED,         4,  -5,  -8,   0,   0) /* by piece, for each one short of 3 */    \
  RUN (BISHOP_PAIR,     1,  25,  50,   0,   0)                                            \
  RUN (BISHOP_PAWNS,    1,  -3,  -6,   0,   0) /* own pawns on its colour */              \
  RUN (OUTPOST,         1,  22,  12,   0,   0)                                            \
  RUN (ROOK_FILE,       2,  14,   6,  18,   2) /* half open, open */                      \
  RUN (DOUBLED,         1,  -8, -18,   0,   0)                                            \
  RUN (ISOLATED,        1,  -7, -10,   0,   0)                                            \
  RUN (BACKWARD,        1,  -6,  -6,   0,   0)                                            \
  RUN (SUPPORTED,       1,  10,   8,   0,   0)                                            \
  RUN (ABREAST,         1,   4,   3,   0,   0) /* for each rank gained */                 \
  RUN (PASSED,          6,  -8,   4,   4,   3) /* by rank */                              \
  RUN (PASSED_URGE,     1,   5,   6,   0,   0) /* these grow with the rank's square */    \
  RUN (PASSED_FREE,     1,   1,   4,   0,   0)                                            \
  RUN (PASSED_KINGS,    2,   0,  -2,   0,   5) /* distance of its king, of the other */   \
  RUN (UNSTOPPABLE,     1,   0, 350,   0,   0)                                            \
  RUN (THREAT,          3,  50,  40,  -7,  -5) /* by a pawn, a minor piece, a rook */     \
  RUN (PUSH_THREAT,     1,  14,  12,   0,   0)                                            \
  RUN (HANGING,         1,  16,  18,   0,   0)                                            \
  RUN (SHELTER,         2,  18,   0,  -7,   0) /* pawns one and two ranks ahead */        \
  RUN (STORM,           1,  -8,   0,   0,   0)                                            \
  RUN (KING_OPEN_FILE,  1, -14,   0,   0,   0)                                            \
  RUN (CAN_CASTLE,      1,  25,   0,   0,   0)                                            \
  RUN (KING_PRESSURE,   4,   6,   0,   0,   0) /* by piece, for each square by the king */\
  RUN (KING_SIEGE,      1,   6,   2,   0,   0) /* the besiegers squared, with a queen */  \
  RUN (KING_HOLES,      1,  10,   0,   0,   0)                                            \
  RUN (SAFE_CHECK,      4,  40,   6,  -3,   2) /* by piece */                             \
  RUN (TEMPO,           1,  16,  12,   0,   0)

/* The last five runs have a half for the side to move and a half for the other. */
#define CHESS_GIVEAWAY_TERMS(RUN)                                                         \
  RUN (GIVE_KIND,       6,   0, -20,   0,   0)                                            \
  RUN (GIVE_RANK,      48,   0,   0,   0,   0)                                            \
  RUN (GIVE_FILE,      24,   0,   0,   0,   0)                                            \
  RUN (GIVE_ARMY,       8,   0,   0,   0,   0) /* from one piece to eight and more */     \
  RUN (GIVE_HAS,        6,   0,   0,   0,   0) /* by kind: at least one */                \
  RUN (GIVE_TEMPO,      1,   0,   0,   0,   0)                                            \
  RUN (GIVE_QUIET,     12,   2,   2,   0,   0) /* by kind: moves that offer nothing */    \
  RUN (GIVE_OFFER,     12,   4,   4,   0,   0) /* by kind: moves that offer the piece */  \
  RUN (GIVE_EXPOSED,   12,   0,   0,   0,   0) /* by kind: pieces already attacked */     \
  RUN (GIVE_WAITING,   12,   0,   0,   0,   0) /* from no quiet move to five and more */  \
  RUN (GIVE_OFFERS,     8,   0,   0,   0,   0) /* from no offer to three and more */

#define CHESS_NUMBER_RUN(name, length, ...) TERM_##name, TERM_##name##_LAST = TERM_##name + (length) - 1,
/* clang-format on */

enum {
  CHESS_TERMS (CHESS_NUMBER_RUN) CHESS_N_TERMS
};
enum {
  CHESS_GIVEAWAY_TERMS (CHESS_NUMBER_RUN) CHESS_N_GIVEAWAY_TERMS
};

#define CHESS_MAX_TERMS 256

/* How an evaluation came about, for training: the value is the sum over the terms of
 * count × (weight.opening × opening + weight.ending × ending), plus what no term explains. */
typedef struct
{
  gint16 counts[CHESS_MAX_TERMS];
  double opening, ending;
} ChessTrace;

extern const ChessWeight mallette_chess_weights[CHESS_N_TERMS];
extern const ChessWeight mallette_chess_giveaway_weights[CHESS_N_GIVEAWAY_TERMS];

/* How good @board is for the side to move. A board without check is judged as giveaway. */
int mallette_chess_evaluate (const ChessBoard *board, const ChessWeight *weights);
int mallette_chess_trace (const ChessBoard *board, const ChessWeight *weights, ChessTrace *trace);

/* What a piece is worth in an exchange. */
static inline int
chess_worth (ChessKind kind)
{
  static const gint16 worths[CHESS_N_KINDS] = { 0, 100, 325, 325, 500, 975, 20000, 20000, 20000 };

  return worths[kind];
}

G_END_DECLS
