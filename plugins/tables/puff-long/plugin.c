#include "puff-long.h"
#include "tables/common/player/player.h"

static const MalletteGame game = {
  TABLES_GAME,
  .id = "puff-long",
  .name = N_ ("Puff long"),
  .summary = N_ (
    "Le Puff où les deux camps courent dans le même sens, et se gênent jusqu’au bout."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("Langer Puff;backgammon"),
  .order = 2,
  .minutes = 30,
  .age = 10,
  .difficulty = 3,
  .rules = &puff_long_rules,
  .get_view_type = puff_long_view_get_type,
  .thumbnail = { .position = "23:2 20:3 16:2 14:3 10:2 8:3 / 24:2 21:3 18:4 15:2 11:2 7:2",
                 .moves = "6 2" },
  .help = puff_long_help,
  .lesson = &puff_long_lesson,
  .judge = mallette_tables_judge_race,
  .choose = mallette_tables_choose_race,
  .unit = MALLETTE_UNIT_CHANCE,
  .mistake = 0.02,
};

MALLETTE_EXPORT_GAME (game);
