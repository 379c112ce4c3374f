/* Petits chevaux with two dice, played apart or together. The distance of a move tells which. */

#include "ludo-doubles.h"

#define BOTH_DICE 3
#define FATAL_DOUBLE 3

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_ludo_setup (state, setup);
  ((MalletteLudo *) state)->n_dice = 2;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteLudo *self = state;
  int n_moves;

  if (!self->unused)
    return mallette_list_die_faces (moves);

  n_moves = mallette_ludo_list_pawns (self, self->dice[!(self->unused & 1)], moves);
  if (self->unused == BOTH_DICE) {
    if (self->dice[1] != self->dice[0])
      n_moves += mallette_ludo_list_pawns (self, self->dice[1], moves + n_moves);

    MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover)) {
      if (!LUDO_IN_MEADOW (self->place[pawn]))
        n_moves += mallette_ludo_list_pawn (self, pawn, self->dice[0] + self->dice[1],
                                            moves + n_moves);
    }
  }

  return mallette_ludo_or_pass (moves, n_moves);
}

static gboolean
is_fatal (const MalletteLudo *self)
{
  return self->dice[0] == self->dice[1] && self->throws == FATAL_DOUBLE;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;
  int from = self->place[LUDO_PAWN (move)];
  int pips = LUDO_IN_MEADOW (from) ? LUDO_ENTRY_THROW : LUDO_TO (move) - from;

  if (!self->unused) {
    mallette_ludo_throw (self, move);
    if (is_fatal (self)) {
      self->punished = mallette_ludo_leader (self, G_MAXUINT);
      mallette_ludo_send_back (self, self->punished);
      mallette_ludo_conclude (self, FALSE);
    }
    return;
  }

  mallette_ludo_move (self, move);
  if (self->unused == BOTH_DICE && move != LUDO_PASS && pips < self->dice[0] + self->dice[1] &&
      mallette_ludo_count_settled (self, self->mover) < self->n_horses)
    self->unused = pips == self->dice[0] ? 2 : 1;
  else
    mallette_ludo_conclude (self, self->dice[0] == self->dice[1]);
}

static char *
describe (const MalletteTelling *telling)
{
  const MalletteLudo *before = telling->before, *after = telling->after;
  g_autofree char *told = mallette_ludo_describe (telling);

  if (telling->actor != MALLETTE_CHANCE || after->mover == before->mover)
    return g_steal_pointer (&told);

  return g_strjoin (" ", told,
                    after->punished ? _ ("Troisième double : son cheval de tête retourne au pré !")
                                    : _ ("Un troisième double ne se joue pas."),
                    NULL);
}

static gboolean
continues_turn (gconstpointer state)
{
  const MalletteLudo *self = state;

  return !self->over && self->unused && self->unused != BOTH_DICE;
}

const MalletteRules ludo_doubles_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
  .continues_turn = continues_turn,
};
