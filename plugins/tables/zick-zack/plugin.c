#include "tables/common/player/player.h"
#include "zick-zack.h"

static const MalletteGame game = {
  TABLES_GAME,
  .id = "zick-zack",
  .name = N_ ("Zick-Zack"),
  .summary = N_ ("Une course simple et disputée, où les deux camps suivent le même chemin."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("zigzag;backgammon"),
  .order = 4,
  .minutes = 50,
  .age = 8,
  .difficulty = 2,
  .rules = &zick_zack_rules,
  .get_view_type = zick_zack_view_get_type,
  .thumbnail = { .position = "17:2 13:3 9:2 6:3 4:3 2:2 / 20:2 15:3 12:2 8:3 5:3 3:2",
                 .moves = "5 3" },
  .help = zick_zack_help,
  .lesson = &zick_zack_lesson,
  .judge = mallette_tables_judge_race,
  .choose = mallette_tables_choose_race,
  .unit = MALLETTE_UNIT_CHANCE,
  .mistake = 0.02,
};

MALLETTE_EXPORT_GAME (game);
