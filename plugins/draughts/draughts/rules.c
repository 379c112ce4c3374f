/* Draughts by the classic rules. With huffing=on a capture may be overlooked, at a price. */

#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const DraughtsVariant variants[] = {
  { .huffing = FALSE },
  { .huffing = TRUE },
};

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_setup (state, &variants[options->options[0]]);
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup };
