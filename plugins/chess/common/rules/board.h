/* A chess position and its moves, for all four games. It is lean enough for a search to copy.
 *
 * Squares count from a1 = 0 to h8 = 63, and a set of squares is a bit for each. */

#pragma once

#include "core/mallette-rules.h"

G_BEGIN_DECLS

#define CHESS_MAX_MOVES 512
#define CHESS_NO_SQUARE 64

#define CHESS_FILE(square) ((square) &7)
#define CHESS_RANK(square) ((square) >> 3)
#define CHESS_BIT(square) ((guint64) 1 << (square))
#define CHESS_LIGHT_SQUARES 0x55aa55aa55aa55aau
#define CHESS_CENTRE 0x0000001818000000u
#define CHESS_END_RANKS 0xff000000000000ffu
/* A square as @side sees it, from its own first rank. */
#define CHESS_RELATIVE(side, square) ((square) ^ (56 * (side)))
#define CHESS_SQUARE_NAME(square)                                                                  \
  ((const char[]){ 'a' + CHESS_FILE (square), '1' + CHESS_RANK (square), 0 })

enum {
  CHESS_WHITE,
  CHESS_BLACK
};

typedef enum {
  CHESS_NONE,
  CHESS_PAWN,
  CHESS_KNIGHT,
  CHESS_BISHOP,
  CHESS_ROOK,
  CHESS_QUEEN,
  CHESS_KING,
  CHESS_CENTAUR, /* a maharajah that moves as a king or a knight */
  CHESS_AMAZON,  /* one that moves as a queen or a knight */
  CHESS_N_KINDS,
} ChessKind;

#define CHESS_LETTERS " PNBRQKMM"

/* A piece is a kind and a side in one byte; an empty square holds 0. */
#define CHESS_PIECE(side, kind) ((kind) << 1 | (side))
#define CHESS_KIND(piece) ((piece) >> 1)
#define CHESS_SIDE(piece) ((piece) &1)
#define CHESS_N_PIECES (2 * CHESS_N_KINDS)

/* The board keeps a set for each side, then one for each way of moving. A queen stands in two of
 * the latter and a maharajah in up to four, so neither needs any code of its own. */
enum {
  CHESS_PAWNS = 2,
  CHESS_LEAPERS,
  CHESS_DIAGONALS,
  CHESS_STRAIGHTS,
  CHESS_KINGS,
  CHESS_N_SETS = 8
};

/* How the moves depart from FIDE's. */
typedef enum {
  CHESS_LAW_SAFE_ROOK = 1 << 0, /* an attacked rook cannot castle */
  CHESS_LAW_NO_CASTLING = 1 << 1,
  CHESS_LAW_NO_CHECK = 1 << 2, /* and a side wins by having no move */
  CHESS_LAW_MUST_CAPTURE = 1 << 3,
  CHESS_LAW_PASS = 1 << 4, /* a blocked side passes, if the other can move */
  CHESS_LAW_NO_PROMOTION = 1 << 5,
  CHESS_LAW_KING_PROMOTION = 1 << 6,
  CHESS_LAW_PUT_BACK = 1 << 7,       /* a captured piece is placed again... */
  CHESS_LAW_END_RANK_PAWNS = 1 << 8, /* ...and pawns may stand on ranks 1 and 8 */
} ChessLaw;

/* The castling right of @side on the king's wing (0) or the queen's (1). */
#define CHESS_RIGHT(side, wing) (1 << (2 * (side) + (wing)))
#define CHESS_KING_HOME(side) CHESS_RELATIVE (side, 4)
#define CHESS_ROOK_HOME(side, wing) CHESS_RELATIVE (side, (wing) ? 0 : 7)

/* Bits 0 to 5 hold the square left, 6 to 11 the square reached, and 12 to 14 a promotion's kind.
 * Castling is the king's move. Bit 15 marks the placing of a piece. */
typedef guint16 ChessMove;

#define CHESS_MOVE(from, to, promotion) ((ChessMove) ((from) | (to) << 6 | (promotion) << 12))
#define CHESS_FROM(move) ((int) ((move) &63))
#define CHESS_TO(move) ((int) ((move) >> 6 & 63))
#define CHESS_PROMOTION(move) ((int) ((move) >> 12 & 7))
#define CHESS_PLACE(square) ((ChessMove) (0x8000 | CHESS_MOVE (square, square, 0)))
#define CHESS_IS_PLACING(move) (((move) &0x8000) != 0)
#define CHESS_NO_MOVE 0
#define CHESS_PASS 0x7000

typedef struct
{
  guint64 sets[CHESS_N_SETS];
  guint8 squares[64];
  guint64 key;  /* identifies the position for repetitions */
  guint16 laws; /* ChessLaw */
  guint16 clock;
  guint8 side; /* to move */
  guint8 rights;
  guint8 en_passant; /* only where the capture is legal, else CHESS_NO_SQUARE */
  guint8 unused;
} ChessBoard;

static inline gboolean
chess_is_one_colour (guint64 squares)
{
  return !(squares & CHESS_LIGHT_SQUARES) || !(squares & ~CHESS_LIGHT_SQUARES);
}

static inline guint64
chess_occupied (const ChessBoard *self)
{
  return self->sets[CHESS_WHITE] | self->sets[CHESS_BLACK];
}

/* The pieces of @kind, of both sides. Maharajahs count as kings. */
static inline guint64
chess_pieces (const ChessBoard *self, ChessKind kind)
{
  guint64 diagonals = self->sets[CHESS_DIAGONALS], straights = self->sets[CHESS_STRAIGHTS];

  switch (kind) {
  case CHESS_PAWN:
    return self->sets[CHESS_PAWNS];
  case CHESS_KNIGHT:
    return self->sets[CHESS_LEAPERS] & ~self->sets[CHESS_KINGS];
  case CHESS_BISHOP:
    return diagonals & ~straights;
  case CHESS_ROOK:
    return straights & ~diagonals;
  case CHESS_QUEEN:
    return diagonals & straights & ~self->sets[CHESS_KINGS];
  default:
    return self->sets[CHESS_KINGS];
  }
}

static inline int
chess_king_square (const ChessBoard *self, int side)
{
  return __builtin_ctzll (self->sets[CHESS_KINGS] & self->sets[side]);
}

static inline ChessKind
chess_mover (const ChessBoard *self, ChessMove move)
{
  return CHESS_KIND (self->squares[CHESS_FROM (move)]);
}

/* The square of the piece that @move captures, if there is one. */
static inline int
chess_victim_square (const ChessBoard *self, ChessMove move)
{
  int to = CHESS_TO (move);

  return to == self->en_passant && chess_mover (self, move) == CHESS_PAWN ? to ^ 8 : to;
}

static inline ChessKind
chess_victim (const ChessBoard *self, ChessMove move)
{
  return move == CHESS_PASS ? CHESS_NONE
                            : CHESS_KIND (self->squares[chess_victim_square (self, move)]);
}

static inline gboolean
chess_is_castling (const ChessBoard *self, ChessMove move)
{
  return chess_mover (self, move) == CHESS_KING && ABS (CHESS_FROM (move) - CHESS_TO (move)) == 2;
}

/* An empty board with White to move. */
void mallette_chess_board_clear (ChessBoard *self, ChessLaw laws);
/* Puts @piece on an empty square. */
void mallette_chess_board_put (ChessBoard *self, int piece, int square);
/* Gives a board that has only its pieces the rest of its position. */
void mallette_chess_board_complete (ChessBoard *self, int side, int rights, int en_passant);

/* Lists the legal moves into @moves, of CHESS_MAX_MOVES entries, and returns their number. */
int mallette_chess_board_list_moves (const ChessBoard *self, ChessMove *moves);
/* Plays a legal move or CHESS_PASS. */
void mallette_chess_board_play (ChessBoard *self, ChessMove move);
guint64 mallette_chess_board_perft (const ChessBoard *self, int depth);

/* The squares that @piece would attack from @square, if only @occupied held pieces. */
guint64 mallette_chess_attacks (int piece, int square, guint64 occupied);
/* The squares that @side attacks. The other king does not shield those behind it. */
guint64 mallette_chess_board_attacked_by (const ChessBoard *self, int side);
gboolean mallette_chess_board_in_check (const ChessBoard *self, int side);

/* Chooses between the processor's bit instructions, if it has them, and portable code, and returns
 * whether the former are in use. The best is the default: this is for tests and benchmarks. */
gboolean mallette_chess_use_bit_instructions (gboolean use);

G_END_DECLS
