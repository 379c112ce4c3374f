/* Every reason that a hint gives, held against the position. */

#include "reasons.h"
#include "star/racado/racado.h"
#include "star/tippy/tippy.h"

/* Whether some throw would let another seat land on @hole. */
static gboolean
is_under_threat (const Hint *hint, gconstpointer state, int hole)
{
  for (int seat = 0; seat < hint->n_seats; seat++) {
    for (int face = 1; face <= 6 && seat != hint->seat; face++) {
      Racado turned = *(const Racado *) state;
      MalletteMove moves[MALLETTE_MAX_MOVES];

      turned.star.mover = seat;
      turned.thrown = TRUE;
      turned.die = face;
      for (int i = hint->rules->list_moves (&turned, moves) - 1; i >= 0; i--) {
        if (STAR_TO (moves[i]) == hole)
          return TRUE;
      }
    }
  }

  return FALSE;
}

static int
count_free_neighbours (const MalletteStar *star, int hole)
{
  int count = 0;

  for (int cell = 0; cell < STAR_N_CELLS; cell++)
    count += star->cells[cell] == STAR_EMPTY && mallette_star_distance (cell, hole) == 1;

  return count;
}

/* The fewest exits left to a rival peg that the move deprives of one; G_MAXINT if there is none. */
static int
find_tightest_rival (const Hint *hint)
{
  const MalletteStar *after = hint->after;
  int fewest = G_MAXINT;

  for (int seat = 0; seat < hint->n_seats; seat++) {
    for (int peg = 0; peg < after->n_pegs[seat] && seat != hint->seat; peg++) {
      int hole = after->pegs[seat][peg], n_exits;

      if (mallette_star_distance (hole, STAR_TO (hint->move)) > 1)
        continue;
      n_exits = count_free_neighbours (after, hole);
      if (n_exits < count_free_neighbours (hint->before, hole))
        fewest = MIN (fewest, n_exits);
    }
  }

  return fewest;
}

static int
measure_way (const Hint *hint, int hole)
{
  return mallette_star_distance (hole, mallette_star_goal (hint->before, hint->seat));
}

static gboolean
is_in_goal (const Hint *hint, int hole)
{
  return measure_way (hint, hole) <= ((const MalletteStar *) hint->before)->depth;
}

static int
measure_gain (const Hint *hint)
{
  return measure_way (hint, STAR_FROM (hint->move)) - measure_way (hint, STAR_TO (hint->move));
}

static gboolean
is_last (const Hint *hint)
{
  const MalletteStar *star = hint->before;

  for (int cell = 0; cell < STAR_N_CELLS; cell++) {
    if (star->cells[cell] == hint->seat + 1 &&
        measure_way (hint, cell) > measure_way (hint, STAR_FROM (hint->move)))
      return FALSE;
  }

  return TRUE;
}

static gboolean
captures (const Hint *hint)
{
  for (int seat = 0; seat < hint->n_seats; seat++) {
    if (hint->rules->score (hint->after, seat) < hint->rules->score (hint->before, seat))
      return seat != hint->seat;
  }

  return FALSE;
}

static gboolean
is_safe (const Hint *hint)
{
  return !is_under_threat (hint, hint->after, STAR_TO (hint->move));
}

static gboolean
takes_shelter (const Hint *hint)
{
  return is_safe (hint) && is_under_threat (hint, hint->before, STAR_FROM (hint->move));
}

static gboolean
takes_a_shut_in_peg (const Hint *hint)
{
  return hint_move_is (hint, "take:") &&
         count_free_neighbours (hint->before, STAR_FROM (hint->move)) == 0;
}

static gboolean
encircles (const Hint *hint)
{
  return find_tightest_rival (hint) == 0;
}

static gboolean
crowds_a_rival (const Hint *hint)
{
  return find_tightest_rival (hint) != G_MAXINT;
}

static gboolean
crowds_itself (const Hint *hint)
{
  int n_exits = count_free_neighbours (hint->after, STAR_TO (hint->move));

  return hint_number (hint, 0) == n_exits &&
         n_exits < (hint_move_is (hint, "put:")
                      ? 6
                      : count_free_neighbours (hint->before, STAR_FROM (hint->move)));
}

static gboolean
counts_the_steps_gained (const Hint *hint)
{
  return hint_number (hint, 0) == measure_gain (hint);
}

static gboolean
arrives (const Hint *hint)
{
  return !is_in_goal (hint, STAR_FROM (hint->move)) && is_in_goal (hint, STAR_TO (hint->move));
}

static gboolean
makes_room (const Hint *hint)
{
  return is_in_goal (hint, STAR_FROM (hint->move)) && measure_gain (hint) > 0 && !is_last (hint);
}

static gboolean
brings_up_the_rear (const Hint *hint)
{
  return is_last (hint) && measure_gain (hint) > 0;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Chaque bille prise compte à la fin.", captures },
  { "Là, aucun lancer ne permet de prendre cette bille.", is_safe },
  { "Cette bille était menacée, et se met à l’abri.", takes_shelter },
  { "Cette bille est encerclée, et il faut en prendre une.", takes_a_shut_in_peg },
  { "Ce coup encercle une bille adverse.", encircles },
  { "Ce coup ôte une issue à une bille adverse.", crowds_a_rival },
  { "Là, cette bille se prête mieux à la prise. Issues libres : # sur 6.", crowds_itself },
  { "Cette bille se rapproche de # pas du fond du but.", counts_the_steps_gained },
  { "Cette bille arrive au but.", arrives },
  { "Cette bille fait de la place dans le but pour les suivantes.", makes_room },
  { "Cette bille ferme la marche : ne la laissez pas à la traîne.", brings_up_the_rear },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "star", 8, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
