/* Every reason that a hint gives, held against the position. */

#include "draughts/common/rules/classic.h"
#include "draughts/common/rules/hops.h"
#include "reasons.h"

#define WOLF 0

static int
count_pieces (gconstpointer state, int seat)
{
  return draughts_count (((const DraughtsTable *) state)->position.pieces[seat]);
}

/* How many of the legal moves of @seat would take something if it were its turn, out of @n_moves.
 */
static int
count_captures (const Hint *hint, gconstpointer state, int seat, int *n_moves)
{
  Draughts turned = *(const Draughts *) state, next;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int count = 0;

  turned.table.position.mover = seat;
  *n_moves = hint_list_moves (hint, &turned, moves);
  for (int i = 0; i < *n_moves; i++) {
    hint_play (hint, &turned, moves[i], &next);
    count += count_pieces (&next, !seat) < count_pieces (&turned, !seat);
  }

  return count;
}

static gboolean
can_capture (const Hint *hint, gconstpointer state, int seat)
{
  int n_moves;

  return count_captures (hint, state, seat, &n_moves) > 0;
}

static gboolean
must_capture (const Hint *hint, gconstpointer state)
{
  int n_moves, count = count_captures (hint, state, hint->rules->actor (state), &n_moves);

  return count > 0 && count == n_moves;
}

static gboolean
wins (const Hint *hint)
{
  return hint->rules->actor (hint->after) == MALLETTE_NOBODY &&
         mallette_rules_winners (hint->rules, hint->after, 2) == 1u << hint->seat;
}

static gboolean
counts_the_pieces_taken (const Hint *hint)
{
  return hint_number (hint, 0) ==
         count_pieces (hint->before, !hint->seat) - count_pieces (hint->after, !hint->seat);
}

static gboolean
is_bound_to_capture (const Hint *hint)
{
  return must_capture (hint, hint->before);
}

static gboolean
forces_a_capture (const Hint *hint)
{
  return must_capture (hint, hint->after);
}

static gboolean
crowns (const Hint *hint)
{
  const DraughtsTable *before = hint->before, *after = hint->after;

  return draughts_count (after->position.kings) == draughts_count (before->position.kings) + 1;
}

static gboolean
offers_an_exchange (const Hint *hint)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = hint_list_moves (hint, hint->after, moves) - 1; i >= 0; i--) {
    Draughts next;

    hint_play (hint, hint->after, moves[i], &next);
    if (count_pieces (&next, hint->seat) < count_pieces (hint->after, hint->seat) &&
        !can_capture (hint, &next, hint->seat))
      return FALSE;
  }

  return can_capture (hint, hint->after, !hint->seat);
}

static gboolean
parries (const Hint *hint)
{
  return can_capture (hint, hint->before, !hint->seat) &&
         !can_capture (hint, hint->after, !hint->seat);
}

static gboolean
threatens (const Hint *hint)
{
  return can_capture (hint, hint->after, hint->seat);
}

static gboolean
huffs (const Hint *hint)
{
  return count_pieces (hint->after, !hint->seat) < count_pieces (hint->before, !hint->seat) &&
         hint->rules->actor (hint->after) == hint->seat;
}

static gboolean
demands_the_capture (const Hint *hint)
{
  return hint->rules->actor (hint->after) == !hint->seat && must_capture (hint, hint->after);
}

static gboolean
arrives (const Hint *hint)
{
  const DraughtsRace *before = hint->before, *after = hint->after;
  guint64 goal = before->course.goals[hint->seat];

  return draughts_count (after->table.position.pieces[hint->seat] & goal) >
         draughts_count (before->table.position.pieces[hint->seat] & goal);
}

static gboolean
counts_the_hops (const Hint *hint)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];
  int n_hops = 0;

  hint->rules->write_move (hint->before, hint->move, word);
  for (gsize i = 0; i + 3 < strlen (word); i += 3)
    n_hops += ABS (word[i] - word[i + 3]) == 2;

  return n_hops > 0 && hint_number (hint, 0) == n_hops;
}

static gboolean
walls_in (const Hint *hint)
{
  return count_pieces (hint->after, !hint->seat) < count_pieces (hint->before, !hint->seat);
}

static int
solve (const Hint *hint, const DraughtsTable *table)
{
  static GHashTable *winners;
  guint64 key = draughts_hash (&table->position);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int mover = hint->rules->actor (table), winner = !mover;
  gpointer known;

  if (mover == MALLETTE_NOBODY)
    return table->winner;
  if (!winners)
    winners = g_hash_table_new (NULL, NULL);
  if (g_hash_table_lookup_extended (winners, GSIZE_TO_POINTER (key), NULL, &known))
    return GPOINTER_TO_INT (known);

  for (int i = hint_list_moves (hint, table, moves) - 1; i >= 0 && winner != mover; i--) {
    DraughtsTable next;

    hint_play (hint, table, moves[i], &next);
    winner = solve (hint, &next);
  }
  g_hash_table_insert (winners, GSIZE_TO_POINTER (key), GINT_TO_POINTER (winner));

  return winner;
}

static gboolean
wolf_gets_through (const Hint *hint)
{
  return solve (hint, hint->after) == WOLF;
}

static gboolean
sheep_hold (const Hint *hint)
{
  return solve (hint, hint->after) != WOLF;
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Ce coup gagne la partie.", wins },
  { "Ce coup prend # pièce(s).", counts_the_pieces_taken },
  { "La prise est obligatoire.", is_bound_to_capture },
  { "Ce coup oblige l’adversaire à vous prendre.", forces_a_capture },
  { "Ce pion va à dame.", crowns },
  { "Ce coup offre une prise, mais vous reprendrez aussitôt.", offers_an_exchange },
  { "Ce coup pare la prise qui vous menaçait.", parries },
  { "Ce coup menace de prendre.", threatens },
  { "Souffler gagne une pièce, et vous jouez quand même.", huffs },
  { "L’adversaire devra reprendre son coup, et faire la prise oubliée.", demands_the_capture },
  { "Ce pion atteint l’arrivée.", arrives },
  { "Ce pion saute par-dessus # pion(s).", counts_the_hops },
  { "Ce coup emmure un pion adverse.", walls_in },
  { "D’ici, le loup peut passer quoi que fassent les moutons.", wolf_gets_through },
  { "Après ce pas, le loup peut passer s’il joue sans faute.", wolf_gets_through },
  { "Ce pas garde la barrière fermée : le loup ne peut pas forcer le passage.", sheep_hold },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "draughts", 4, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
