#include "puff.h"
#include "tables/common/player/player.h"

static const MalletteGame game = {
  TABLES_GAME,
  .id = "puff",
  .name = N_ ("Puff"),
  .summary = N_ ("Faites entrer vos pions, puis courez : chaque double se joue dessus et dessous."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("Wurfzabel;Gegenpuff;backgammon"),
  .order = 1,
  .minutes = 25,
  .age = 10,
  .difficulty = 3,
  .rules = &puff_rules,
  .get_view_type = puff_view_get_type,
  .thumbnail = { .position = "new:5 24:2 22:3 21:2 19:3 / new:4 23:2 20:4 18:2 16:3",
                 .moves = "3 3" },
  .help = puff_help,
  .lesson = &puff_lesson,
  .judge = mallette_tables_judge_race,
  .choose = mallette_tables_choose_race,
  .unit = MALLETTE_UNIT_CHANCE,
  .mistake = 0.02,
};

MALLETTE_EXPORT_GAME (game);
