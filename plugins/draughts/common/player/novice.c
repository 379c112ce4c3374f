/* What appeals to the beginner when it does not look ahead: taking, crowning, getting on with its
 * men, and going after the others with its kings. */

#include "novice.h"

#include "players/mallette-novice.h"

#define TAKING 100
#define CROWNING 80
#define NEARER 35 /* for a king's step towards the nearest enemy */
#define KING_MOVE (-25)

static int
measure_gap (const DraughtsBoard *board, int from, guint64 targets)
{
  int least = board->size;

  MALLETTE_FOR_EACH_BIT (to, targets) {
    int files = ABS (draughts_file (board, to) - draughts_file (board, from));
    int ranks = ABS (draughts_rank (to) - draughts_rank (from));

    least = MIN (least, MAX (files, ranks));
  }

  return least;
}

static int
rate_move (const MalletteThought *thought,
           MalletteMove move,
           gconstpointer after,
           gconstpointer data)
{
  const DraughtsTable *table = thought->state;
  const DraughtsPosition *now = &table->position,
                         *next = &((const DraughtsTable *) after)->position;
  guint64 theirs = now->pieces[!thought->seat];
  int from = DRAUGHTS_FROM (move), to = DRAUGHTS_TO (move);
  int n_taken = draughts_count (theirs & ~next->pieces[!thought->seat]);

  if (n_taken > 0 || DRAUGHTS_KIND (move) != DRAUGHTS_TRAVEL)
    return TAKING * n_taken;
  if (!(now->kings & DRAUGHTS_BIT (from)))
    return next->kings & DRAUGHTS_BIT (to) ? CROWNING : 0;

  return KING_MOVE + NEARER * CLAMP (measure_gap (&table->board, from, theirs) -
                                       measure_gap (&table->board, to, theirs),
                                     -1, 1);
}

MalletteMove
mallette_draughts_choose_as_novice (MalletteThought *thought)
{
  return mallette_novice_choose (thought, rate_move, NULL);
}
