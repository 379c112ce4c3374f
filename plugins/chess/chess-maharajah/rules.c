/* The maharajah, placed first, against the whole white army. With rules=booklet it moves as a king
 * or a knight; with rules=standard as a queen or a knight, and pawns are not promoted. */

#include "maharajah.h"

enum {
  OPTION_RULES
};

static void
setup (gpointer state, const MalletteSetup *settings)
{
  static const ChessLaws laws[] = {
    { CHESS_LAW_SAFE_ROOK, .dead = CHESS_DEAD_BARE_WHITE_KING, .maharajah = CHESS_CENTAUR },
    { CHESS_LAW_NO_PROMOTION, .dead = CHESS_DEAD_NEVER, .maharajah = CHESS_AMAZON },
  };

  mallette_chess_start (state, laws[settings->options[OPTION_RULES]]);
}

const MalletteRules maharajah_rules = { CHESS_SHARED_RULES, .setup = setup };
