#include "chicago.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "chicago",
  .name = N_ ("Chicago"),
  .summary = N_ ("L’as vaut 100 et le six 60 : ne faites pas le plus petit total."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("as;cent;bistrot"),
  .order = 4,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 4,
  .age = 9,
  .difficulty = 2,
  MALLETTE_STAKES_ALL_SEATS,
  .options = mallette_stakes_chicago_options,
  .rules = &mallette_stakes_chicago_rules,
  .get_view_type = chicago_view_get_type,
  .thumbnail = { .moves =
                   "1 6 3 stop 2 3 5 1 4 6 1 4 2 throw:24 6 3 stop 6 6 4 flip throw:46 1 5 1 6 2" },
  .help = chicago_help,
  .lesson = &chicago_lesson,
  .judge = mallette_stakes_chicago_judge,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_ROUND,
};

MALLETTE_EXPORT_GAME (game);
