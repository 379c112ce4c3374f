#include "high-number.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "high-number",
  .name = N_ ("Haut numéro"),
  .summary = N_ ("Placez trois lancers, un à un, pour former le plus grand nombre."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("centaines;dizaines;unités;grand numéro;un dé"),
  .order = 5,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 1,
  .age = 7,
  .difficulty = 1,
  .lapses = 50,
  .judge = high_number_judge,
  .n_levels = 3,
  .lesson = &high_number_lesson,
  .thumbnail = { .moves = "5 hundreds 2 units 4 tens 1 units 6 hundreds 3 tens 4 tens 6" },
  .rules = &high_number_rules,
  .get_view_type = high_number_view_get_type,
  .help = high_number_help,
  .unit = MALLETTE_UNIT_CHANCE,
};

MALLETTE_EXPORT_GAME (game);
