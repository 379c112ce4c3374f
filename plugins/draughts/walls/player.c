/* What the generic search needs to know about walls. */

#include "walls.h"

#define MAN 100
#define LONELY 8
#define NEARLY_WALLED 14
#define ROOM 3
#define TERRITORY 4

static int
evaluate_side (const DraughtsTable *self, int seat)
{
  guint64 men = self->position.pieces[seat], enemies = self->position.pieces[!seat];
  guint64 empty = draughts_empty (&self->board, &self->position);
  guint64 lonely = men & ~draughts_around (men), room = draughts_around (men) & empty;
  int value = MAN * draughts_count (men) + ROOM * draughts_count (room) +
              TERRITORY * draughts_count (empty & ~draughts_around (enemies));

  MALLETTE_FOR_EACH_BIT (square, lonely)
    value -= LONELY + NEARLY_WALLED *
                        (draughts_count (draughts_around (DRAUGHTS_BIT (square)) & empty) <= 1);

  return value;
}

int
walls_evaluate (gconstpointer state, int seat)
{
  return evaluate_side (state, seat) - evaluate_side (state, !seat);
}
