/* Giveaway chess: no check, and the side that has nothing left wins. Options: capture=compulsory|
 * optional, and rules=booklet|standard, where standard is the antichess that is played online. */

#include "giveaway.h"

enum {
  OPTION_RULES,
  OPTION_CAPTURE
};

static void
setup (gpointer state, const MalletteSetup *settings)
{
  ChessLaws laws = CHESS_ANTICHESS_LAWS;

  if (!settings->options[OPTION_RULES])
    laws.moves = CHESS_LAW_NO_CHECK | CHESS_LAW_MUST_CAPTURE | CHESS_LAW_PASS;
  if (settings->options[OPTION_CAPTURE])
    laws.moves &= ~CHESS_LAW_MUST_CAPTURE;
  mallette_chess_start (state, laws);
}

static gboolean
is_pass (gconstpointer state, MalletteMove move)
{
  return move == CHESS_PASS;
}

const MalletteRules giveaway_rules = {
  CHESS_SHARED_RULES,
  .setup = setup,
  .is_pass = is_pass,
};
