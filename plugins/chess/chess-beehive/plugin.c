#include "beehive.h"
#include "chess/common/player/engine.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("Un pion peut revenir sur toute case libre, et une tour attaquée ne roque pas.\n"
        "Un pion ne revient ni sur la première ni sur la dernière rangée, et une tour attaquée "
        "peut roquer.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  CHESS_SHARED_FACTS,
  .id = "chess-beehive",
  .name = N_ ("Les échecs du rucher"),
  .summary = N_ ("Chaque pièce prise revient aussitôt, là où elle gêne le plus son propre camp."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ruche;abeilles;échecs à remplacement"),
  .order = 3,
  .minutes = 50,
  .age = 10,
  .difficulty = 3,
  .sides = mallette_chess_sides,
  .options = options,
  .rules = &beehive_rules,
  .get_view_type = beehive_view_get_type,
  .thumbnail = { .moves =
                   "e2e4 d7d5 e4d5 place:a3 d8d5 place:h6 b1c3 d5g2 place:b6 f1g2 place:h4" },
  .help = beehive_help,
  .lesson = &beehive_lesson,
  .judge = beehive_judge,
  .choose = beehive_choose,
  .review_nodes = CHESS_REVIEW_NODES,
};

MALLETTE_EXPORT_GAME (game);
