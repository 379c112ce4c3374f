/* Italian draughts: a man cannot take a king, and the longest capture is a duty. rules=standard is
 * the game of the Italian federation, with short kings and finer priorities. */

#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const DraughtsVariant variants[] = {
  { .men_spare_kings = TRUE, .priority = DRAUGHTS_MOST_PIECES },
  { .men_spare_kings = TRUE,
    .priority = DRAUGHTS_MOST_THEN_KINGS,
    .a1_is_light = TRUE,
    .short_kings = TRUE,
    .numbered = TRUE,
    .slow_draws = TRUE },
};

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_setup (state, &variants[options->options[0]]);
}

const MalletteRules draughts_rules = { DRAUGHTS_CLASSIC_HOOKS, .setup = setup };
