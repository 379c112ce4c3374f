/* What the generic search needs to know about morris. */

#include "morris.h"

#define MAN 100
#define MILL 8
#define OPEN_PAIR 10 /* two men and an empty point in a line */
#define THREAT 22    /* the same, with a man next door to fill it */
#define FREE_STEP 5

static int
evaluate_side (const Morris *self, int seat)
{
  guint32 men = self->men[seat], empty = ~(self->men[0] | self->men[1]);
  int value = MAN * (__builtin_popcount (men) + self->in_hand[seat]);

  for (int i = 0; i < MORRIS_N_LINES; i++) {
    guint32 missing = morris_lines[i] & ~men;

    if (!missing)
      value += MILL;
    else if (!(missing & (missing - 1)) && (missing & empty))
      value += morris_neighbours[__builtin_ctz (missing)] & men & ~morris_lines[i] ? THREAT
                                                                                   : OPEN_PAIR;
  }

  MALLETTE_FOR_EACH_BIT (point, men)
    value += FREE_STEP * __builtin_popcount (morris_neighbours[point] & empty);

  return value;
}

int
morris_evaluate (gconstpointer state, int seat)
{
  return evaluate_side (state, seat) - evaluate_side (state, !seat);
}
