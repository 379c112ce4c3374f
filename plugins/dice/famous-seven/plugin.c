#include "famous-seven.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "famous-seven",
  .name = N_ ("Le fameux sept"),
  .summary = N_ ("Gardez vos nombres le plus longtemps possible : un 7 en raye sept."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("7;qui perd gagne;deux dés"),
  .order = 14,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .moves = "2 3 4 5 1 4 3 3 6 5 2 4 3 4 2 2 4 4 6 4" },
  .rules = &famous_seven_rules,
  .get_view_type = famous_seven_view_get_type,
  .help = famous_seven_help,
  .lesson = &famous_seven_lesson,
};

MALLETTE_EXPORT_GAME (game);
