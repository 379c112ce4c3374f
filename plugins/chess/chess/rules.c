/* Chess, by the laws of common/rules/game.c. Options: rules=booklet|standard, where the booklet
 * forbids castling with an attacked rook, and draws=threefold|fivefold. common/rules/board.h
 * encodes the moves.
 */

#include "chess.h"

enum {
  OPTION_RULES,
  OPTION_DRAWS
};

static void
setup (gpointer state, const MalletteSetup *settings)
{
  ChessLaws laws = CHESS_FIDE_LAWS;

  if (!settings->options[OPTION_RULES])
    laws.moves |= CHESS_LAW_SAFE_ROOK;
  laws.fivefold = settings->options[OPTION_DRAWS];
  mallette_chess_start (state, laws);
}

const MalletteRules chess_rules = { CHESS_SHARED_RULES, .setup = setup };
