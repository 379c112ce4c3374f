#include "chess/common/player/engine.h"
#include "giveaway.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("On peut roquer, et un joueur bloqué passe son tour.\n"
        "On ne roque pas, un pion peut devenir roi, et un joueur bloqué gagne.")),
  { "capture", N_ ("Prise"),
    N_ ("Sans prise obligatoire, le jeu ne sert guère qu’à apprendre la marche des pièces."),
    MALLETTE_VALUES ({ "compulsory", N_ ("Obligatoire") }, { "optional", N_ ("Facultative") }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  CHESS_SHARED_FACTS,
  .id = "chess-giveaway",
  .name = N_ ("Échecs des voleurs"),
  .summary = N_ ("Qui perd gagne : obligez l’adversaire à prendre toutes vos pièces."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("qui perd gagne;antiéchecs;antichess"),
  .order = 1,
  .minutes = 15,
  .age = 9,
  .difficulty = 3,
  .sides = mallette_chess_sides,
  .options = options,
  .rules = &giveaway_rules,
  .get_view_type = giveaway_view_get_type,
  .thumbnail = { .moves = "e2e3 b7b5 f1b5 c8b7 b5d7 b7g2 d7e8 d8d2 d1d2 g2h1 e8f7" },
  .help = giveaway_help,
  .lesson = &giveaway_lesson,
  .judge = mallette_chess_judge,
  .choose = mallette_chess_choose,
  .review_nodes = CHESS_REVIEW_NODES,
  .analyse = mallette_chess_analyse,
  .format = &mallette_chess_pgn,
};

MALLETTE_EXPORT_GAME (game);
