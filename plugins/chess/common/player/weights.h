/* The evaluations are sums of terms, each counted on the board and multiplied by its weight. The
 * weights are fitted to the program's own games by build-aux/trainers/chess. */

#pragma once

#include "chess/common/rules/board.h"

G_BEGIN_DECLS

/* A weight in the opening and one in the ending, in hundredths of a pawn. They share an integer so
 * that one multiplication and one addition serve both. */
typedef gint64 ChessWeight;

#define CHESS_ENDING_UNIT ((gint64) 1 << 32)
#define CHESS_WEIGHT(opening, ending) ((opening) + CHESS_ENDING_UNIT * (ending))

static inline int
chess_opening (ChessWeight weight)
{
  return (gint32) weight;
}

static inline int
chess_ending (ChessWeight weight)
{
  return (int) ((weight + CHESS_ENDING_UNIT / 2) >> 32);
}

/* Each line is a run of terms: its name and its length; then, for training, how far the weights
 * are expected to stray from their first guess, and that guess: the first weight in the opening
 * and in the ending, and what each later term of the run adds to them. "By kind" runs go from the
 * pawn to the king, and "by piece" runs from the knight to the queen. */
/* clang-format off */
#define CHESS_TERMS(RUN)                                                                           \
  RUN (PAWN,             1, 10,  80, 110,   0,   0)                                                \
  RUN (MINOR,            2, 40, 340, 350,  10,  15)                                                \
  RUN (ROOK,             1, 50, 470, 620,   0,   0)                                                \
  RUN (QUEEN,            1, 80, 1020, 1170, 0,   0)                                                \
  RUN (WITH_PAWNS,       4,  3,   2,   4,  -1,  -1) /* by piece, for each own pawn past 5 */       \
  RUN (BISHOP_PAIR,      1, 20,  25,  60,   0,   0)                                                \
  RUN (SQUARE,         192, 10,   0,   0,   0,   0) /* by kind, rank, then file from the edge */   \
  RUN (RANK,            48, 12,   0,   0,   0,   0) /* by kind, then by rank */                    \
  RUN (PAWN_CENTRE,      1,  8,   8,   0,   0,   0)                                                \
  RUN (PIECE_CENTRE,     4,  6,   7,   8,  -2,  -1) /* by piece, for each step from a corner */    \
  RUN (KING_CENTRE,      1,  8, -12,  13,   0,   0)                                                \
  RUN (ESCORT,           2,  4,  -4,  -3,   1,   0) /* a minor piece's distance from its king */   \
  RUN (SCREENED,         1, 10,  10,   3,   0,   0) /* a minor piece behind a pawn */              \
  RUN (LONG_DIAGONAL,    1, 15,  20,   5,   0,   0)                                                \
  RUN (BISHOP_PAWNS,     2,  5,  -3,  -4,  -2,  -4) /* own pawns on its colour; blocked ones */    \
  RUN (SPACE,            1,  4,   3,   0,   0,   0)                                                \
  RUN (RESTRICTED,       1,  4,   3,   3,   0,   0) /* squares that it disputes with the other */  \
  RUN (MOBILITY,         4,  4,   6,   5,  -1,   0) /* by piece, for each safe square */           \
  RUN (CRAMPED,          4, 10,  -6, -12,   0,   0) /* by piece, for each one short of 3 */        \
  RUN (OUTPOST,          2, 15,  32,  20, -10,  -8) /* a knight, a bishop */                       \
  RUN (ROOK_FILE,        2, 15,  14,   6,  20,   4) /* half open, open */                          \
  RUN (ROOK_SHUT_IN,     1, 20, -35,  -5,   0,   0) /* by its own king */                          \
  RUN (DOUBLED,          1, 12,  -6, -20,   0,   0)                                                \
  RUN (ISOLATED,         1, 10,  -3,  -8,   0,   0)                                                \
  RUN (BACKWARD,         1, 10,  -4,  -8,   0,   0)                                                \
  RUN (EXPOSED,          1, 10,  -9, -10,   0,   0) /* either of those, on a half-open file */     \
  RUN (SUPPORTED,        1, 10,  11,   7,   0,   0)                                                \
  RUN (ABREAST,          1,  8,   5,   2,   0,   0)                                                \
  RUN (CHAIN_URGE,       1,  5,   4,   5,   0,   0) /* either of those; urge grows with rank */    \
  RUN (CANDIDATE,        1,  6,   2,   5,   0,   0) /* nearly passed, times its rank */            \
  RUN (PASSED,           6, 15,  -6,   8,   3,   3) /* by rank */                                  \
  RUN (PASSED_FILE,      1,  5,  -4,  -4,   0,   0) /* from the edge */                            \
  RUN (PASSED_URGE,      1,  6,   5,   6,   0,   0) /* these five are times the urge */            \
  RUN (PASSED_WAY,       3,  5,   1,   2,   0,   2) /* next square empty, safe; whole way safe */  \
  RUN (PASSED_PUSHED,    1,  4,   2,   3,   0,   0) /* a rook behind it */                         \
  RUN (PASSED_KINGS,     2,  3,   0,  -3,   0,   9) /* distance of its king, of the other */       \
  RUN (UNSTOPPABLE,      1, 80,   0, 350,   0,   0)                                                \
  RUN (PAWN_THREAT,      1, 25,  65,  45,   0,   0)                                                \
  RUN (PUSH_THREAT,      1, 12,  20,  18,   0,   0)                                                \
  RUN (MINOR_THREAT,     5, 18,   8,  20,  13,   5) /* by kind of prey */                          \
  RUN (ROOK_THREAT,      4, 18,   2,  20,   6,   0) /* by kind of prey, short of the queen */      \
  RUN (ROOK_ON_QUEEN,    1, 25,  55,  20,   0,   0)                                                \
  RUN (KING_THREAT,      1, 20,  10,  35,   0,   0)                                                \
  RUN (QUEEN_HUNT,       2, 10,  10,   5,   8,   0) /* safe ways to attack it: knight, slider */   \
  RUN (HANGING,          1, 15,  20,  18,   0,   0)                                                \
  RUN (SHELTER_HOME,     4, 15,  30,   0,  -2,   0) /* by file: the king's pawn has not moved, */  \
  RUN (SHELTER_NEAR,     4, 15,  24,   0,  -5,   0) /* has made one step, */                       \
  RUN (SHELTER_FAR,      4, 15,   6,   0,  -1,   0) /* or more */                                  \
  RUN (STORM,            3, 15, -35,   0,  14,   0) /* an enemy pawn on rank 3, 4 or 5 */          \
  RUN (STORM_BLOCKED,    3, 15, -20, -15,  10,   7)                                                \
  RUN (KING_ASTRAY,      1,  8,   0,  -8,   0,   0) /* files from the nearest pawn */              \
  RUN (CAN_CASTLE,       1, 20,  30,   0,   0,   0)                                                \
  RUN (TEMPO,            1, 10,  20,  14,   0,   0)                                                \
  RUN (DANGER,           1, 30, -20,   0,   0,   0) /* from here on, what adds up to a danger */   \
  RUN (DANGER_BESIEGER,  4, 15,  36,   0,  -5,   0) /* by piece */                                 \
  RUN (DANGER_HITS,      1, 10,  20,   0,   0,   0) /* attacks on squares beside the king */       \
  RUN (DANGER_HOLES,     1, 15,  42,   0,   0,   0)                                                \
  RUN (DANGER_CHECK,     4, 45, 165,   0,   0,   0) /* by piece, where it is safe */               \
  RUN (DANGER_BOLD,      1, 15,  25,   0,   0,   0) /* checks that are not */                      \
  RUN (DANGER_OPEN,      1, 15,  25,   0,   0,   0) /* files by the king without its pawn */       \
  RUN (DANGER_GUARD,     1, 15, -25,   0,   0,   0) /* a knight at the king's side */              \
  RUN (DANGER_NO_QUEEN,  1, 60, -220,  0,   0,   0)

/* The last five runs have a half for the side to move and a half for the other. */
#define CHESS_GIVEAWAY_TERMS(RUN)                                                                  \
  RUN (GIVE_KIND,       6, 40,   0, -20,   0,   0)                                                 \
  RUN (GIVE_RANK,      48, 40,   0,   0,   0,   0)                                                 \
  RUN (GIVE_FILE,      24, 40,   0,   0,   0,   0)                                                 \
  RUN (GIVE_ARMY,       8, 40,   0,   0,   0,   0) /* from one piece to eight and more */          \
  RUN (GIVE_HAS,        6, 40,   0,   0,   0,   0) /* by kind: at least one */                     \
  RUN (GIVE_TEMPO,      1, 40,   0,   0,   0,   0)                                                 \
  RUN (GIVE_QUIET,     12, 40,   2,   2,   0,   0) /* by kind: moves that offer nothing */         \
  RUN (GIVE_OFFER,     12, 40,   4,   4,   0,   0) /* by kind: moves that offer the piece */       \
  RUN (GIVE_EXPOSED,   12, 40,   0,   0,   0,   0) /* by kind: pieces already attacked */          \
  RUN (GIVE_WAITING,   12, 40,   0,   0,   0,   0) /* from no quiet move to five and more */       \
  RUN (GIVE_OFFERS,     8, 40,   0,   0,   0,   0) /* from no offer to three and more */

#define CHESS_NUMBER_RUN(name, length, ...) TERM_##name, TERM_##name##_LAST = TERM_##name + (length) - 1,
/* clang-format on */

enum {
  CHESS_TERMS (CHESS_NUMBER_RUN) CHESS_N_TERMS
};
enum {
  CHESS_GIVEAWAY_TERMS (CHESS_NUMBER_RUN) CHESS_N_GIVEAWAY_TERMS
};

#define CHESS_MAX_TERMS 400

/* How an evaluation came about, for training: the value is the sum over the terms of
 * count × (weight.opening × opening + weight.ending × ending), plus what no term explains.
 * A danger counts by its square, so the count of its terms is how fast the value follows them. */
typedef struct
{
  float counts[CHESS_MAX_TERMS];
  double opening, ending;
  /* For the trainer's tutor: the counts of the side to move and of the other, and the opening's
   * share. */
  gint16 shown[2][CHESS_MAX_TERMS];
  double phase;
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
