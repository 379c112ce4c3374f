#include "hundred.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "hundred",
  .name = N_ ("Cent"),
  .summary = N_ ("La course aux cent points, où les doubles se multiplient."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("100;double;deux dés"),
  .order = 12,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 3,
  .age = 8,
  .difficulty = 1,
  .thumbnail = { .moves =
                   "4 5 6 6 2 3 3 3 1 4 6 5 5 5 2 6 4 4 6 3 4 5 1 2 2 5 6 4 3 6 4 4 5 3 5 5" },
  .rules = &hundred_rules,
  .get_view_type = hundred_view_get_type,
  .help = hundred_help,
  .lesson = &hundred_lesson,
};

MALLETTE_EXPORT_GAME (game);
