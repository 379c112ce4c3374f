/* Giveaway draughts: the classic rules, but the seat that cannot move wins. */

#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_setup (state,
                           &(DraughtsVariant){ .giveaway = TRUE, .huffing = options->options[0] });
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup };
