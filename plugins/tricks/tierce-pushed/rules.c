/* The game "tierce-pushed" of ../README.md: tierce, after a round of pushes. Option: rounds. */

#include "tricks/common/tierce.h"

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  mallette_tricks_tierce_setup (state, setup, NULL);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_tricks_give_purses (state, 200);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  if (((const Tricks *) state)->deal.n_owed > 0)
    return mallette_tricks_tierce_list_moves (state, moves);

  moves[0] = TRICKS_WORD (TRICKS_PUSH);
  moves[1] = TRICKS_WORD (TRICKS_PASS);

  return 2;
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksDeal *deal = &self->deal;

  if (deal->n_owed > 0) {
    mallette_tricks_tierce_apply (self, move, NULL);
    return;
  }

  mallette_tricks_apply (self, move);
  if (TRICKS_VERB (move) == TRICKS_PUSH) {
    deal->pushed |= 1u << deal->turn;
    deal->bid += TIERCE_STAKE;
  }

  if (deal->turn == deal->dealer)
    mallette_tricks_tierce_deal (self);
  else
    deal->turn = mallette_tricks_after (self, deal->turn, 1);
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  return mallette_tricks_tierce_verdict (self, names);
}

const MalletteRules game_rules = {
  TIERCE_RULES,   .setup = setup, .setup_earlier = setup_earlier, .list_moves = list_moves,
  .apply = apply,
};
