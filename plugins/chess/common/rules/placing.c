/* Where a captured piece, or the maharajah, may be put; and where the search supposes that it is.
 */

#include "game.h"

#define CORNERS 0x8100000000000081u
#define EDGES 0xff818181818181ffu

guint64
mallette_chess_find_places (const ChessBoard *board, int piece, int taken_from)
{
  int kind = CHESS_KIND (piece), other = !CHESS_SIDE (piece);
  guint64 occupied = chess_occupied (board);
  /* A piece attacks the king from the squares that it would attack from the king's, facing back. */
  guint64 places = ~occupied & ~mallette_chess_attacks (CHESS_PIECE (other, kind),
                                                        chess_king_square (board, other), occupied);

  if (kind > CHESS_KING)
    return places & ~mallette_chess_board_attacked_by (board, other);
  if (kind == CHESS_BISHOP)
    return places &
           (CHESS_LIGHT_SQUARES >> taken_from & 1 ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES);
  if (kind == CHESS_PAWN && !(board->laws & CHESS_LAW_END_RANK_PAWNS))
    return places & ~CHESS_END_RANKS;

  return places;
}

/* Those of @places that are @wanted, or all of them if none is. */
static guint64
prefer (guint64 places, guint64 wanted)
{
  return places & wanted ? places & wanted : places;
}

/* Those of @places that leave a king in check the fewest answers. */
static guint64
keep_tightest (const ChessBoard *board, int piece, guint64 places)
{
  guint64 tightest = 0, fewest = G_MAXUINT64;

  MALLETTE_FOR_EACH_BIT (square, places) {
    ChessBoard placed = *board;
    guint64 n_answers;

    mallette_chess_board_put (&placed, piece, square);
    n_answers = mallette_chess_board_perft (&placed, 1);
    if (n_answers < fewest)
      tightest = 0;
    fewest = MIN (fewest, n_answers);
    tightest |= n_answers == fewest ? CHESS_BIT (square) : 0;
  }

  return tightest;
}

void
mallette_chess_put_back (ChessBoard *board, int piece, int taken_from)
{
  int owner = CHESS_SIDE (piece);
  guint64 places = mallette_chess_find_places (board, piece, taken_from);
  guint64 home = (guint64) 0xff << CHESS_RELATIVE (owner, 0);

  if (!places)
    return;

  if (mallette_chess_board_in_check (board, owner))
    places = keep_tightest (board, piece, places);
  places = prefer (places, ~mallette_chess_attacks (CHESS_PIECE (!owner, CHESS_KIND (piece)),
                                                    taken_from, chess_occupied (board)));
  if (CHESS_KIND (piece) == CHESS_PAWN)
    places = prefer (places, CHESS_END_RANKS & ~home);
  else
    places = prefer (prefer (prefer (places, EDGES), CORNERS), home);

  /* Of those left, the nearest to its own side. */
  mallette_chess_board_put (board, piece,
                            owner ? 63 - __builtin_clzll (places) : __builtin_ctzll (places));
}
