/* Puff: all the men enter first, the lower number is played first, and a double plays both faces.
 */

#include "puff.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tables_set_up_race (state, &(TablesLaws){ TABLES_PUFF_LAWS });
}

const MalletteRules puff_rules = { TABLES_RACE_RULES, .setup = setup };
