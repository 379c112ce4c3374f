/* Russian Puff: Puff in which men move once two have entered. Option: direction=opposite|same. */

#include "puff-russian.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tables_set_up_race (state, &(TablesLaws){ TABLES_PUFF_LAWS, .may_wait = TABLES_N_MEN - 2,
                                                     .same_course = setup->options[0] });
}

const MalletteRules puff_russian_rules = { TABLES_RACE_RULES, .setup = setup };
