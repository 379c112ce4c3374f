/* What the generic search judges by. Material never changes hands here, so the chess evaluation
 * comes down to what matters: the kings' safety, active pieces and pawns near promotion. */

#include "beehive.h"
#include "chess/common/weights.h"

/* What a piece loses by being put back in the worst place. */
#define EXILE 40

int
beehive_evaluate (gconstpointer state, int seat)
{
  const Chess *self = state;
  int value = mallette_chess_evaluate (&self->board, mallette_chess_weights);

  /* The piece in hand is the mover's, and will return. */
  if (self->held)
    value += chess_worth (CHESS_KIND (self->held)) - EXILE;

  return seat == self->board.side ? value : -value;
}
