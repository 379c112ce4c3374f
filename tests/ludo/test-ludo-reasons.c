/* Every reason that a hint gives, held against the position. */

#include "ludo/common/ludo.h"
#include "reasons.h"

static int
get_place (const Hint *hint, gconstpointer state)
{
  return ((const MalletteLudo *) state)->place[LUDO_PAWN (hint->move)];
}

static gboolean
is_rival (const Hint *hint, int pawn)
{
  int n_teams = ((const MalletteLudo *) hint->before)->n_teams;

  return LUDO_SEAT_OF (pawn) % n_teams != hint->seat % n_teams;
}

static int
count_rivals_out (const Hint *hint, const MalletteLudo *state)
{
  int count = 0;

  for (int pawn = 0; pawn < LUDO_PAWNS_EACH * hint->n_seats; pawn++)
    count += is_rival (hint, pawn) && !LUDO_IN_MEADOW (state->place[pawn]);

  return count;
}

/* The rivals that six steps or fewer of their own route would bring to the pawn that moves. */
static guint
list_pursuers (const Hint *hint, const MalletteLudo *state)
{
  int square = mallette_ludo_square (state, LUDO_PAWN (hint->move), get_place (hint, state));
  guint pursuers = 0;

  for (int pawn = 0; pawn < LUDO_PAWNS_EACH * hint->n_seats; pawn++) {
    for (int to = state->place[pawn] + 1; to <= state->place[pawn] + 6 && to < LUDO_RING; to++)
      pursuers |=
        (guint) (is_rival (hint, pawn) && mallette_ludo_square (state, pawn, to) == square) << pawn;
  }

  return pursuers;
}

static gboolean
captures (const Hint *hint)
{
  return count_rivals_out (hint, hint->after) < count_rivals_out (hint, hint->before);
}

static gboolean
enters_with_a_six (const Hint *hint)
{
  const MalletteLudo *before = hint->before;

  return LUDO_IN_MEADOW (get_place (hint, before)) &&
         !LUDO_IN_MEADOW (get_place (hint, hint->after)) &&
         memchr (before->dice, 6, before->n_dice);
}

static gboolean
enters_the_house (const Hint *hint)
{
  return LUDO_IN_HOUSE (get_place (hint, hint->after));
}

static gboolean
settles (const Hint *hint)
{
  const guint8 *own =
    &((const MalletteLudo *) hint->after)->place[LUDO_PAWNS_EACH * (gsize) hint->seat];

  for (int place = get_place (hint, hint->after); place <= LUDO_DEEPEST; place++) {
    if (!memchr (own, place, LUDO_PAWNS_EACH))
      return FALSE;
  }

  return enters_the_house (hint);
}

static gboolean
makes_a_pair (const Hint *hint)
{
  const MalletteLudo *after = hint->after;
  int square = mallette_ludo_square (after, LUDO_PAWN (hint->move), get_place (hint, after)),
      count = 0;

  for (int pawn = 0; pawn < LUDO_PAWNS_EACH * hint->n_seats; pawn++)
    count += after->place[pawn] < LUDO_RING &&
             mallette_ludo_square (after, pawn, after->place[pawn]) == square;

  return count == 2 && !(hint_is_in (hint, "ludo-teams") && square % LUDO_QUARTER == 0 &&
                         is_rival (hint, LUDO_PAWNS_EACH * (square / LUDO_QUARTER)));
}

static gboolean
escapes (const Hint *hint)
{
  return (list_pursuers (hint, hint->before) & ~list_pursuers (hint, hint->after)) != 0;
}

static gboolean
is_not_pursued (const Hint *hint)
{
  return list_pursuers (hint, hint->after) == 0;
}

static gboolean
threatens (const Hint *hint)
{
  for (int face = 1; face <= 6; face++) {
    MalletteLudo again = *(const MalletteLudo *) hint->after, next;
    MalletteMove moves[MALLETTE_MAX_MOVES];

    again.mover = hint->seat;
    again.dice[0] = face;
    again.unused = 1;
    again.over = FALSE;
    for (int i = hint_list_moves (hint, &again, moves) - 1; i >= 0; i--) {
      hint_play (hint, &again, moves[i], &next);
      if (LUDO_PAWN (moves[i]) == LUDO_PAWN (hint->move) &&
          count_rivals_out (hint, &next) < count_rivals_out (hint, &again))
        return TRUE;
    }
  }

  return FALSE;
}

static gboolean
pulls_a_chain (const Hint *hint)
{
  const MalletteLudo *before = hint->before, *after = hint->after;
  int n_moved = 0;

  for (int pawn = 0; pawn < LUDO_N_PAWNS; pawn++)
    n_moved += after->place[pawn] != before->place[pawn] && !LUDO_IN_MEADOW (after->place[pawn]);

  return n_moved > 1;
}

static gboolean
cannot_advance (const Hint *hint)
{
  for (int i = 0; i < hint->n_moves; i++) {
    if (LUDO_KIND (hint->moves[i]) == LUDO_FORWARD || LUDO_KIND (hint->moves[i]) == LUDO_PULL)
      return FALSE;
  }

  return TRUE;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Ce coup renvoie un adversaire au pré.", captures },
  { "Un 6 est rare : profitez-en pour sortir un cheval.", enters_with_a_six },
  { "Dans la maison, un cheval ne risque plus rien.", enters_the_house },
  { "Ce cheval tombe juste sur sa place définitive.", settles },
  { "À deux sur une case, les chevaux sont imprenables et barrent la route.", makes_a_pair },
  { "Ce cheval échappe ainsi à un poursuivant.", escapes },
  { "Là, ce cheval n’a aucun poursuivant à six cases ou moins.", is_not_pursued },
  { "Ce cheval se place derrière un adversaire, qu’il menace de prendre.", threatens },
  { "Tirer la chaîne fait avancer tous ses chevaux d’un seul lancer.", pulls_a_chain },
  { "Aucun de vos chevaux ne peut avancer.", cannot_advance },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "ludo", 40, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
