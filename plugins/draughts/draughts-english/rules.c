/* English draughts. The booklet's king also flies along ranks and files; rules=standard is
 * checkers, where it takes one step and Black starts. */

#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const DraughtsVariant variants[] = {
  { .straight_kings = TRUE },
  { .short_kings = TRUE, .black_starts = TRUE, .numbered = TRUE, .slow_draws = TRUE },
};

static void
setup (gpointer state, const MalletteSetup *options)
{
  DraughtsVariant variant = variants[options->options[0]];

  variant.huffing = options->options[1];
  mallette_draughts_setup (state, &variant);
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup };
