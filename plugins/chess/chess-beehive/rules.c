/* Replacement chess: the seat that captures has a second step, which puts the piece back. With
 * rules=standard pawns stay off the end ranks, and an attacked rook may castle. */

#include "beehive.h"

#define MAX_PLIES 300

enum {
  OPTION_RULES
};

static void
setup (gpointer state, const MalletteSetup *settings)
{
  ChessLaws laws = { CHESS_LAW_PUT_BACK, MAX_PLIES, CHESS_DEAD_NEVER };

  if (!settings->options[OPTION_RULES])
    laws.moves |= CHESS_LAW_SAFE_ROOK | CHESS_LAW_END_RANK_PAWNS;
  mallette_chess_start (state, laws);
}

static gboolean
continues_turn (gconstpointer state)
{
  return ((const Chess *) state)->held != 0;
}

const MalletteRules beehive_rules = {
  CHESS_SHARED_RULES,
  .setup = setup,
  .continues_turn = continues_turn,
};
