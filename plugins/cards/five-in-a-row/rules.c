/* Cinq en rang, from ../README.md: schnipp-schnapp, opened by the dealer's right. */

#include "five-in-a-row.h"

const char *const five_in_a_row_calls[MALLETTE_CARDS_ROW] = { N_ ("Un !"), N_ ("Deux !"),
                                                              N_ ("Trois !"), N_ ("Quatre !"),
                                                              N_ ("Fini !") };

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_cards_runs_set_up (state, setup, setup->n_seats - 2);
}

static char *
describe (const MalletteTelling *telling)
{
  return mallette_cards_runs_describe (telling, five_in_a_row_calls);
}

const MalletteRules five_in_a_row_rules = { MALLETTE_CARDS_RUNS_RULES, .setup = setup,
                                            .describe = describe };
