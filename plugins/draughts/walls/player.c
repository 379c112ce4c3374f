/* What the generic search counts. Whoever runs out of moves loses, so a man is worth the steps that
 * it has left, and something more as a wall. */

#include "walls.h"

#define MAN 40
#define STEP 15

static int
evaluate_side (const DraughtsTable *self, int seat)
{
  guint64 men = self->position.pieces[seat];
  int value = MAN * draughts_count (men);

  /* Men that can go back never run out of steps, and are safe beside a friend. */
  if (self->board.variant.men_step_back)
    return 2 * value + STEP * draughts_count (men & draughts_around (men));

  MALLETTE_FOR_EACH_BIT (square, men)
    value += STEP * (seat ? draughts_rank (square) : self->board.size - 1 - draughts_rank (square));

  return value;
}

int
walls_evaluate (gconstpointer state, int seat)
{
  return evaluate_side (state, seat) - evaluate_side (state, !seat);
}
