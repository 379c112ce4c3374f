/* Every reason that a hint gives, held against the position. */

#include "enclosure/enclosure/enclosure.h"
#include "reasons.h"

/* The blocks of four squares, the rows and the columns that lack just @missing tiles. */
static int
count_spots (gconstpointer state, int missing)
{
  guint64 empty = ~((const Enclosure *) state)->laid;
  int count = 0;

  for (int i = 0; i < ENCLOSURE_SIDE; i++) {
    int in_row = 0, in_column = 0;

    for (int j = 0; j < ENCLOSURE_SIDE; j++) {
      int square = ENCLOSURE_SIDE * i + j;

      in_row += empty >> square & 1;
      in_column += empty >> (ENCLOSURE_SIDE * j + i) & 1;
      if (i > 0 && j > 0)
        count += (int) ((empty >> square & 1) + (empty >> (square - 1) & 1) +
                        (empty >> (square - ENCLOSURE_SIDE) & 1) +
                        (empty >> (square - ENCLOSURE_SIDE - 1) & 1)) == missing;
    }
    count += (in_row == missing) + (in_column == missing);
  }

  return count;
}

static gboolean
cannot_lay (const Hint *hint)
{
  for (int i = 0; i < hint->n_moves; i++) {
    if (ENCLOSURE_VERB (hint->moves[i]) == ENCLOSURE_LAY)
      return FALSE;
  }

  return TRUE;
}

static gboolean
could_only_give (const Hint *hint)
{
  for (int i = 0; i < hint->n_moves; i++) {
    Enclosure next;

    hint_play (hint, hint->before, hint->moves[i], &next);
    if (ENCLOSURE_VERB (hint->moves[i]) == ENCLOSURE_LAY &&
        (count_spots (&next, 0) > count_spots (hint->before, 0) ||
         count_spots (&next, 1) <= count_spots (hint->before, 1)))
      return FALSE;
  }

  return !cannot_lay (hint) && !hint_move_is (hint, "lay:");
}

static gboolean
counts_the_pawns_won (const Hint *hint)
{
  return hint_number (hint, 0) == hint->rules->score (hint->after, hint->seat) -
                                    hint->rules->score (hint->before, hint->seat);
}

static gboolean
gives_nothing (const Hint *hint)
{
  return hint_move_is (hint, "lay:") &&
         count_spots (hint->after, 1) <= count_spots (hint->before, 1);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Aucune de vos tuiles ne peut être posée.", cannot_lay },
  { "Mieux vaut garder vos tuiles que préparer un enclos pour un autre.", could_only_give },
  { "Cette tuile gagne # pion(s).", counts_the_pawns_won },
  { "Cette tuile n’offre aucun pion aux autres.", gives_nothing },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "enclosure", 12, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
