#include "puff-russian.h"
#include "tables/common/player/player.h"

static const MalletteOption options[] = {
  { "direction", N_ ("Sens de la course"),
    N_ ("Dans le jeu russe traditionnel, les deux camps se suivent."),
    MALLETTE_VALUES ({ "opposite", N_ ("Sens opposés") }, { "same", N_ ("Même sens") }) },
  { NULL },
};

static const MalletteGame game = {
  TABLES_GAME,
  .id = "puff-russian",
  .name = N_ ("Puff russe"),
  .summary = N_ ("Le Puff où l’on peut courir dès que deux pions sont entrés."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("Russischer Puff;backgammon russe"),
  .order = 3,
  .minutes = 30,
  .age = 10,
  .difficulty = 3,
  .rules = &puff_russian_rules,
  .get_view_type = puff_russian_view_get_type,
  .thumbnail = { .position = "new:7 21:2 17:2 11:2 5:2 / new:8 22:2 16:3 9:2", .moves = "4 1" },
  .help = puff_russian_help,
  .lesson = &puff_russian_lesson,
  .options = options,
  .judge = mallette_tables_judge_race,
  .choose = mallette_tables_choose_race,
  .unit = MALLETTE_UNIT_CHANCE,
  .mistake = 0.02,
};

MALLETTE_EXPORT_GAME (game);
