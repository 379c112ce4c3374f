/* Petits chevaux: exactly the family's rules or, with rules=standard, the best known ones. */

#include "plain.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  MalletteLudo *self = state;

  mallette_ludo_setup (self, setup);
  if (!setup->options[1])
    return;

  self->has_tries = self->open_house = TRUE;
  for (int seat = 0; seat < self->n_seats; seat++)
    mallette_ludo_put (self, seat * LUDO_PAWNS_EACH, 0);
}

const MalletteRules ludo_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = mallette_ludo_list_moves,
  .apply = mallette_ludo_apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = mallette_ludo_describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
};
