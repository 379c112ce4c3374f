/* Petits chevaux with four common meadows: a captured pawn goes to the one that it passed last. */

#include "ludo-scattered.h"

#define LUCK 14

static void
setup (gpointer state, const MalletteSetup *setup)
{
  MalletteLudo *self = state;
  int gap;

  mallette_ludo_setup (self, setup);
  self->luck = LUCK;
  gap = LUDO_N_COLOURS / self->n_horses;
  MALLETTE_FOR_EACH_BIT (pawn, self->herd)
    mallette_ludo_put (self, pawn,
                       LUDO_MEADOW (pawn % LUDO_PAWNS_EACH * gap +
                                    mallette_ludo_colour (self, LUDO_SEAT_OF (pawn)) % gap));
}

static gboolean
has_room (const MalletteLudo *self, int meadow, int newcomer)
{
  int count = 0;

  MALLETTE_FOR_EACH_BIT (pawn, self->herd)
    count += pawn != newcomer && self->place[pawn] == LUDO_MEADOW (meadow);

  return count < self->n_seats;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;

  mallette_ludo_apply (self, move);
  MALLETTE_FOR_EACH_BIT (victim, self->captured) {
    int meadow = mallette_ludo_square (self, LUDO_PAWN (move), LUDO_TO (move)) / LUDO_QUARTER;

    while (!has_room (self, meadow, victim))
      meadow = (meadow + 1) % LUDO_N_COLOURS;
    mallette_ludo_put (self, victim, LUDO_MEADOW (meadow));
  }
}

const MalletteRules ludo_scattered_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = mallette_ludo_list_moves,
  .apply = apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = mallette_ludo_describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
};
