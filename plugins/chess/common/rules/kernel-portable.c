/* The kernel for any processor. */

#include "chess/common/player/kernel-giveaway.h"
#include "chess/common/player/kernel-net.h"
#include "kernel-moves.h"

const ChessKernel mallette_chess_portable_kernel = CHESS_KERNEL_FUNCTIONS;

int
mallette_chess_trace (const ChessBoard *board, const ChessWeight *weights, ChessTrace *trace)
{
  Sum sum = { board, weights, trace };

  *trace = (ChessTrace){ 0 };

  return board->laws & CHESS_LAW_NO_CHECK ? weigh_giveaway (sum) : weigh_chess (sum);
}
