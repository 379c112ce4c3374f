/* Petits chevaux in which each occupied square may be jumped without being counted. */

#include "ludo-jump.h"

static int
list_jumps (const MalletteLudo *self, int pawn, int pips, MalletteMove *moves)
{
  int from = mallette_ludo_origin (self, pawn), n_empty = 0, n_moves = 0;

  for (int to = from + 1; to <= LUDO_DEEPEST && n_empty < pips; to++) {
    if (to >= from + pips && !mallette_ludo_find_obstacle (self, pawn, to))
      moves[n_moves++] = LUDO_MOVE (LUDO_FORWARD, pawn, to);
    n_empty += !mallette_ludo_occupants (self, pawn, to);
  }

  return n_moves;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteLudo *self = state;
  int n_moves = 0;

  if (!self->unused)
    return mallette_list_die_faces (moves);

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover)) {
    gboolean enters = LUDO_IN_MEADOW (self->place[pawn]);

    if (!mallette_ludo_has_twin (self, pawn) && (!enters || self->dice[0] == LUDO_ENTRY_THROW))
      n_moves += list_jumps (self, pawn, enters ? 1 : self->dice[0], moves + n_moves);
  }

  return mallette_ludo_or_pass (moves, n_moves);
}

const MalletteRules ludo_jump_rules = {
  MALLETTE_LUDO_RULES,
  .setup = mallette_ludo_setup,
  .list_moves = list_moves,
  .apply = mallette_ludo_apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = mallette_ludo_describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
};
