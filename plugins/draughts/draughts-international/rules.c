/* International draughts: men capture backwards, and the longest capture is a duty. The booklet
 * plays it on 64 squares; rules=standard is the game of the world federation. */

#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const DraughtsVariant variants[] = {
  { .men_jump_back = TRUE, .priority = DRAUGHTS_MOST_PIECES },
  { .men_jump_back = TRUE,
    .priority = DRAUGHTS_MOST_PIECES,
    .large = TRUE,
    .numbered = TRUE,
    .ending_draws = TRUE },
};

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_setup (state, &variants[options->options[0]]);
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup };
