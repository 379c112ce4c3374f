/* King and pawn against king is solved backwards, once, the first time that it comes up. */

#include "endings.h"

#define FILE_A 0x0101010101010101u
#define LAST_RANK 7

/* With White's pawn on the queen's side and White's king on each square, the squares of Black's
 * king for which White wins, by the side to move. */
static guint64 wins[64][64][2];

static guint64
surround (int square)
{
  return mallette_chess_attacks (CHESS_PIECE (CHESS_WHITE, CHESS_KING), square, 0);
}

/* Black is to move, against a new queen or rook. It may not be taken, nor give stalemate. */
static guint64
solve_promotion (int pawn, int king)
{
  guint64 won = 0, occupied = CHESS_BIT (pawn) | CHESS_BIT (king);

  for (int kind = CHESS_ROOK; kind <= CHESS_QUEEN; kind++) {
    guint64 reach = mallette_chess_attacks (CHESS_PIECE (CHESS_WHITE, kind), pawn, occupied);

    MALLETTE_FOR_EACH_BIT (prey, ~(occupied | surround (king))) {
      guint64 flights = surround (prey) & ~reach & ~surround (king);

      if (!(flights & CHESS_BIT (pawn)) && (flights || reach & CHESS_BIT (prey)))
        won |= CHESS_BIT (prey);
    }
  }

  return won;
}

/* Adds the wins that those already known lead to, and returns whether there are any. */
static gboolean
solve_further (int pawn, int king)
{
  guint64 covered = mallette_chess_attacks (CHESS_PIECE (CHESS_WHITE, CHESS_PAWN), pawn, 0);
  guint64 free = ~(CHESS_BIT (pawn) | CHESS_BIT (king) | surround (king));
  guint64 *known = wins[pawn][king], white = wins[pawn + 8][king][CHESS_BLACK], black = 0;
  gboolean grows;

  if (CHESS_RANK (pawn) == 1 && king != pawn + 8)
    white |= wins[pawn + 16][king][CHESS_BLACK] & ~CHESS_BIT (pawn + 8);
  MALLETTE_FOR_EACH_BIT (next, surround (king))
    white |= wins[pawn][next][CHESS_BLACK];
  white &= free & ~covered;

  /* Taking the pawn is a flight too, and never a win for White. */
  MALLETTE_FOR_EACH_BIT (prey, free & ~known[CHESS_BLACK]) {
    guint64 flights = surround (prey) & ~covered & ~surround (king);

    if (flights && !(flights & ~white))
      black |= CHESS_BIT (prey);
  }

  grows = black || white != known[CHESS_WHITE];
  known[CHESS_WHITE] = white;
  known[CHESS_BLACK] |= black;

  return grows;
}

static gpointer
solve (gpointer data)
{
  for (int pawn = 63; pawn >= 8; pawn--) {
    for (gboolean grows = CHESS_FILE (pawn) < 4; grows;) {
      grows = FALSE;
      MALLETTE_FOR_EACH_BIT (king, ~CHESS_BIT (pawn)) {
        if (CHESS_RANK (pawn) == LAST_RANK)
          wins[pawn][king][CHESS_BLACK] = solve_promotion (pawn, king);
        else
          grows |= solve_further (pawn, king);
      }
    }
  }

  return NULL;
}

static ChessEnding
look_up_lone_pawn (const ChessBoard *board, int side)
{
  static GOnce once = G_ONCE_INIT;
  int pawn = __builtin_ctzll (board->sets[CHESS_PAWNS]);
  int turn = CHESS_RELATIVE (side, CHESS_FILE (pawn) < 4 ? 0 : 7);
  guint64 won;

  g_once (&once, solve, NULL);
  won = wins[pawn ^ turn][chess_king_square (board, side) ^ turn][board->side != side];

  return won & CHESS_BIT (chess_king_square (board, !side) ^ turn) ? CHESS_ENDING_WON
                                                                   : CHESS_ENDING_DRAWN;
}

ChessEnding
mallette_chess_look_up_ending (const ChessBoard *board)
{
  guint64 pawns = board->sets[CHESS_PAWNS], bishops = board->sets[CHESS_DIAGONALS], prey;
  int side = !(pawns & board->sets[CHESS_WHITE]), corner;

  prey = board->sets[!side];
  if (!pawns || prey & (prey - 1))
    return CHESS_ENDING_UNKNOWN;
  if (!bishops && !(pawns & (pawns - 1)))
    return look_up_lone_pawn (board, side);

  corner = CHESS_RELATIVE (side, pawns & FILE_A ? 56 : 63);
  if (pawns & ~(FILE_A << CHESS_FILE (corner)) ||
      bishops & (CHESS_LIGHT_SQUARES >> corner & 1 ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES))
    return CHESS_ENDING_UNKNOWN;

  return prey & (CHESS_BIT (corner) | surround (corner)) ? CHESS_ENDING_DRAWN
                                                         : CHESS_ENDING_UNKNOWN;
}
