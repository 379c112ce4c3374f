#include "one-loses.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "one-loses",
  .name = N_ ("Le Un est perdant"),
  .summary = N_ ("Cinq lancers à additionner, à moins qu’un 1 ne vous arrête."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("as;addition;un dé"),
  .order = 6,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .moves = "4 6 3 1 5 2 6 4 3 6 1 3 5" },
  .rules = &one_loses_rules,
  .get_view_type = one_loses_view_get_type,
  .help = one_loses_help,
  .lesson = &one_loses_lesson,
};

MALLETTE_EXPORT_GAME (game);
