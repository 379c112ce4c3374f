#include "chess/common/player/engine.h"
#include "maharajah.h"

static const MalletteSide sides[] = {
  { N_ ("Armée"), MALLETTE_WHITE },
  { N_ ("Maharadjah"), MALLETTE_BLACK },
};

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("Le maharadjah marche comme un roi ou un cavalier, et les pions sont promus.\n"
        "Le maharadjah marche comme une dame ou un cavalier, et les pions ne sont pas promus.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  CHESS_SHARED_FACTS_WITH (MALLETTE_GAME_LOPSIDED),
  .id = "chess-maharajah",
  .name = N_ ("Échecs du Maharadjah"),
  .summary = N_ ("Une seule pièce, souveraine et bondissante, défie toute une armée."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("maharaja;cipayes"),
  .order = 2,
  .minutes = 8,
  .age = 9,
  .difficulty = 3,
  .sides = sides,
  .options = options,
  .rules = &maharajah_rules,
  .get_view_type = maharajah_view_get_type,
  .thumbnail = { .moves = "place:e6 e2e4 e6e5 b1c3 e5e6 d2d4 e6d6 g1f3 d6e6" },
  .help = maharajah_help,
  .lesson = &maharajah_lesson,
  .judge = maharajah_judge,
  .choose = maharajah_choose,
  .review_nodes = CHESS_REVIEW_NODES,
  /* From the second level up, the army wins nearly every game whoever plays the maharajah. */
  .n_levels = 2,
};

MALLETTE_EXPORT_GAME (game);
