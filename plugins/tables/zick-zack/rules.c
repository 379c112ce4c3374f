/* Zick-Zack: one course, plain doubles, and no adding of the two numbers at home. */

#include "zick-zack.h"

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tables_set_up_race (state, &(TablesLaws){ .same_course = TRUE, .no_adding = TRUE });
}

const MalletteRules zick_zack_rules = { TABLES_RACE_RULES, .setup = setup };
