/* Every reason that a hint gives, held against the position. */

#include "morris/morris/morris.h"
#include "reasons.h"

/* Whether the men of @seat fill a line through @point, going by the names of the points. */
static gboolean
is_in_mill (const MorrisPosition *position, int seat, int point)
{
  static const char *const lines[] = {
    "a1d1g1", "b2d2f2", "c3d3e3", "a4b4c4", "e4f4g4", "c5d5e5", "b6d6f6", "a7d7g7",
    "a1a4a7", "b2b4b6", "c3c4c5", "d1d2d3", "d5d6d7", "e3e4e5", "f2f4f6", "g1g4g7",
  };
  static const char names[] = "a1d1g1g4g7d7a7a4b2d2f2f4f6d6b6b4c3d3e3e4e5d5c5c4";

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    guint32 line = 0;

    for (gsize j = 0; j < 3; j++)
      line |= 1u << (strstr (names, (char[]){ lines[i][2 * j], lines[i][2 * j + 1], 0 }) - names) /
                      2;
    if (line >> point & 1 && (position->men[seat] & line) == line)
      return TRUE;
  }

  return FALSE;
}

/* The points where @seat could close a mill, if it were its turn. */
static guint32
list_mills_within_reach (const MorrisPosition *position, int seat)
{
  MorrisPosition turned = *position;
  MalletteMove moves[MORRIS_MAX_MOVES];
  guint32 points = 0;

  turned.mover = seat;
  turned.taking = FALSE;
  for (int i = morris_list_moves (&turned, MORRIS_ALL_POINTS, moves) - 1; i >= 0; i--) {
    MorrisPosition next = turned;

    morris_play (&next, moves[i]);
    points |= (guint32) is_in_mill (&next, seat, MORRIS_TO (moves[i])) << MORRIS_TO (moves[i]);
  }

  return points;
}

static gboolean
spoils_a_mill (const Hint *hint)
{
  return (list_mills_within_reach (hint->before, !hint->seat) &
          ~list_mills_within_reach (hint->after, !hint->seat)) != 0;
}

static gboolean
closes_a_mill (const Hint *hint)
{
  return is_in_mill (hint->after, hint->seat, MORRIS_TO (hint->move));
}

static gboolean
opens_a_mill (const Hint *hint)
{
  MalletteMove moves[MORRIS_MAX_MOVES];

  for (int i = hint_list_moves (hint, hint->after, moves) - 1; i >= 0; i--) {
    Morris next;

    hint_play (hint, hint->after, moves[i], &next);
    if (next.position.taking ||
        !(list_mills_within_reach (&next.position, hint->seat) >> MORRIS_FROM (hint->move) & 1))
      return FALSE;
  }

  return is_in_mill (hint->before, hint->seat, MORRIS_FROM (hint->move));
}

static gboolean
threatens_a_mill (const Hint *hint)
{
  return list_mills_within_reach (hint->after, hint->seat) != 0;
}

static gboolean
threatens_two_mills (const Hint *hint)
{
  return __builtin_popcount (list_mills_within_reach (hint->after, hint->seat)) > 1;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Sans ce pion, l’adversaire ne peut plus fermer le moulin qu’il préparait.", spoils_a_mill },
  { "Ce coup bloque un moulin adverse.", spoils_a_mill },
  { "Ce coup ferme un moulin.", closes_a_mill },
  { "Ce coup ouvre un moulin, que vous pourrez refermer.", opens_a_mill },
  { "Ce coup menace de fermer un moulin.", threatens_a_mill },
  { "Ce coup menace de fermer un moulin de deux façons.", threatens_two_mills },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "morris", 20, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
