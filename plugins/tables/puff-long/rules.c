/* Long Puff: Puff with both seats on the same course. */

#include "puff-long.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tables_set_up_race (state, &(TablesLaws){ TABLES_PUFF_LAWS, .same_course = TRUE });
}

const MalletteRules puff_long_rules = { TABLES_RACE_RULES, .setup = setup };
