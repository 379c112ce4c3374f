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
    .ending_draws = TRUE,
    .diagonal_draws = TRUE },
};

static void
setup (gpointer state, const MalletteSetup *options)
{
  DraughtsVariant variant = variants[options->options[0]];

  variant.huffing = options->options[1];
  mallette_draughts_setup (state, &variant);
}

static void
setup_earlier (gpointer state, const MalletteSetup *options, int rules_version)
{
  setup (state, options);
  ((DraughtsTable *) state)->board.variant.diagonal_draws = FALSE;
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup,
                                       .setup_earlier = setup_earlier };
