/* The game "tierce" of ../README.md, which the family holds whole. Option: rounds. */

#include "tricks/common/tierce.h"

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  mallette_tricks_tierce_setup (state, setup, mallette_tricks_tierce_deal);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_tricks_give_purses (state, 100);
}

static void
apply (gpointer state, MalletteMove move)
{
  mallette_tricks_tierce_apply (state, move, mallette_tricks_tierce_deal);
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  return mallette_tricks_tierce_verdict (self, names);
}

const MalletteRules game_rules = {
  TIERCE_RULES,
  .setup = setup,
  .setup_earlier = setup_earlier,
  .list_moves = mallette_tricks_tierce_list_moves,
  .apply = apply,
};
