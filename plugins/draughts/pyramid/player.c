/* What the generic search needs to know about the pyramid: how far the men have to go, and how
 * many of them can still have a square of the goal each. */

#include "pyramid.h"

#define N_MEN 10
#define PLACE 250
/* Haste loses. Nobody may pass, so the side that runs out of good steps first strands its men in
 * front of a goal that the other has not yet left. */
#define SPARE_STEP 25

typedef struct
{
  guint64 reach[N_MEN];          /* the squares of the goal that each man can get to */
  guint8 owner[DRAUGHTS_N_BITS]; /* the man to which a square is promised */
  guint64 promised, tried;
} Plan;

/* Finds @man a square, if need be by sending its owner to another. */
static gboolean
promise_square (Plan *plan, int man)
{
  guint64 vacant = plan->reach[man] & ~plan->promised;

  if (vacant) {
    plan->owner[__builtin_ctzll (vacant)] = man;
    plan->promised |= vacant & -vacant;
    return TRUE;
  }

  for (guint64 left; (left = plan->reach[man] & ~plan->tried);) {
    int square = __builtin_ctzll (left);

    plan->tried |= DRAUGHTS_BIT (square);
    if (promise_square (plan, plan->owner[square])) {
      plan->owner[square] = man;
      return TRUE;
    }
  }

  return FALSE;
}

static int
evaluate_side (const DraughtsRace *self, int seat)
{
  Plan plan = { 0 };
  int value = 0, man = 0;

  MALLETTE_FOR_EACH_BIT (square, self->table.position.pieces[seat]) {
    for (guint64 front = DRAUGHTS_BIT (square); front;
         front = draughts_forward (front, !seat) & self->table.board.squares) {
      plan.reach[man] |= front & self->course.goals[seat];
      value += SPARE_STEP;
    }
    plan.tried = 0;
    value += PLACE * promise_square (&plan, man++);
  }

  return value;
}

int
pyramid_evaluate (gconstpointer state, int seat)
{
  return evaluate_side (state, seat) - evaluate_side (state, !seat);
}
