/* The family's search, with the judgement of chess. Material never changes hands here, so that
 * comes down to what matters: the kings' safety, active pieces and pawns near promotion. */

#include "beehive.h"
#include "chess/common/player/engine.h"

#define CHANCE_SCALE 350.0
#define LAST_RANK 0xff00000000000000u
#define FIRST_RANK 0x00000000000000ffu

/* A pawn that was put back on its last rank is as good as lost. */
static int
evaluate (const ChessBoard *board, const ChessWeight *weights)
{
  guint64 pawns = board->sets[CHESS_PAWNS];
  int stranded = __builtin_popcountll (pawns & board->sets[CHESS_WHITE] & LAST_RANK) -
                 __builtin_popcountll (pawns & board->sets[CHESS_BLACK] & FIRST_RANK);

  return mallette_chess_evaluate (board, weights) +
         (board->side ? stranded : -stranded) * chess_worth (CHESS_PAWN);
}

MalletteMove
beehive_choose (MalletteThought *thought)
{
  return mallette_chess_choose_with (thought, evaluate);
}

MalletteUnit
beehive_judge (MalletteThought *thought, double *values)
{
  return mallette_chess_judge_with (thought, values, evaluate, CHANCE_SCALE);
}
