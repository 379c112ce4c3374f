/* Schnipp, Schnapp, Schnurr, from ../README.md: the dealer's left opens. */

#include "schnipp-schnapp.h"

const char *const schnipp_schnapp_calls[MALLETTE_CARDS_ROW] = { N_ ("Schnipp !"), N_ ("Schnapp !"),
                                                                N_ ("Schnurr !"),
                                                                N_ ("Basilorum !"), N_ ("Burr !") };

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_cards_runs_set_up (state, setup, 0);
}

static char *
describe (const MalletteTelling *telling)
{
  return mallette_cards_runs_describe (telling, schnipp_schnapp_calls);
}

const MalletteRules schnipp_schnapp_rules = { MALLETTE_CARDS_RUNS_RULES, .setup = setup,
                                              .describe = describe };
