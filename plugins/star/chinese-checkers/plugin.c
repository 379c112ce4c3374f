#include "chinese-checkers.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("À deux ou à trois, chacun a quinze billes.\n"
                             "Chacun a dix billes, quel que soit le nombre de joueurs.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "chinese-checkers",
  .name = N_ ("Dames chinoises"),
  .summary = N_ ("De saut en saut, menez toutes vos billes dans la pointe d’en face."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("halma;étoile;billes"),
  .family = &mallette_star_family,
  .kind = MALLETTE_KIND_STRATEGY,
  .minutes = 25,
  .age = 6,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4) | MALLETTE_SEATS (6, 6),
  .judge = chinese_checkers_judge,
  .mistake = 5,
  .choose = chinese_checkers_choose,
  .options = options,
  .rules = &chinese_checkers_rules,
  .get_view_type = chinese_checkers_view_get_type,
  .thumbnail = { 6, .random_steps = 24, .seed = 1 },
  .help = chinese_checkers_help,
  .lesson = &chinese_checkers_lesson,
  .unit = MALLETTE_UNIT_MARGIN,
};

MALLETTE_EXPORT_GAME (game);
