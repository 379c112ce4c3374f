/* Petits chevaux in two teams: walls, which a 6 blows up on one's start; a penalty for a missed
 * capture; and three throws for a seat with no pawn in play. */

#include "ludo-teams.h"

#define LUCK 50

static void
setup (gpointer state, const MalletteSetup *setup)
{
  MalletteLudo *self = state;

  mallette_ludo_setup (self, setup);
  self->n_teams = 2;
  self->walls = self->has_tries = TRUE;
  self->luck = LUCK;
}

static void
throw_die (MalletteLudo *self, int face)
{
  guint on_start = self->on_square[LUDO_QUARTER * self->mover];
  int waiting = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover))
    waiting += LUDO_IN_MEADOW (self->place[pawn]);

  mallette_ludo_throw (self, face);
  if (face == LUDO_ENTRY_THROW && waiting &&
      mallette_ludo_is_pair (on_start & ~mallette_ludo_allies (self, self->mover)))
    self->punished = on_start;
}

static void
play (MalletteLudo *self, MalletteMove move)
{
  MalletteMove moves[LUDO_PAWNS_EACH];
  int n_moves = mallette_ludo_list_pawns (self, self->dice[0], moves);
  guint hunters = 0, hunter;

  for (int i = 0; i < n_moves; i++) {
    if (mallette_ludo_victim (self, LUDO_PAWN (moves[i]), LUDO_TO (moves[i])))
      hunters |= 1u << LUDO_PAWN (moves[i]);
  }
  hunter = mallette_ludo_leader (self, hunters);

  mallette_ludo_move (self, move);
  self->punished = self->captured ? 0 : hunter;
  mallette_ludo_conclude (self, self->dice[0] == LUDO_ENTRY_THROW || self->tries > 0);
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;

  if (self->unused)
    play (self, move);
  else
    throw_die (self, move);
  mallette_ludo_send_back (self, self->punished);
}

static char *
describe (const MalletteTelling *telling)
{
  const MalletteLudo *after = telling->after;
  g_autofree char *told = mallette_ludo_describe (telling);

  if (!after->punished)
    return g_steal_pointer (&told);

  return g_strjoin (" ", told,
                    telling->actor == MALLETTE_CHANCE
                      ? _ ("Le mur qui bloquait sa sortie saute !")
                      : _ ("Le cheval qui pouvait prendre retourne au pré !"),
                    NULL);
}

static char *
standing (gconstpointer state, int seat)
{
  /* Translators: the number of a team, then how many of its horses are on their final squares. */
  return g_strdup_printf (_ ("équipe %d : %d/%d"), seat % 2 + 1, mallette_ludo_score (state, seat),
                          2 * ((const MalletteLudo *) state)->n_horses);
}

const MalletteRules ludo_teams_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = mallette_ludo_list_moves,
  .apply = apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = describe,
  .standing = standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
};
