/* Endings whose result is known without a search. Only for the pieces and laws of ordinary chess.
 */

#pragma once

#include "chess/common/rules/board.h"

typedef enum {
  CHESS_ENDING_UNKNOWN,
  CHESS_ENDING_DRAWN,
  CHESS_ENDING_WON, /* by the side with the pawn */
} ChessEnding;

ChessEnding mallette_chess_look_up_ending (const ChessBoard *board);

/* King and pawn against king, and a bare king in the corner of a rook's pawn that no bishop can
 * drive it from. */
static inline ChessEnding
chess_find_ending (const ChessBoard *board)
{
  if (board->sets[CHESS_LEAPERS] | board->sets[CHESS_STRAIGHTS])
    return CHESS_ENDING_UNKNOWN;

  return mallette_chess_look_up_ending (board);
}
