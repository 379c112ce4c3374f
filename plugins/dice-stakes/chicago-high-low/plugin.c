#include "chicago-high-low.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "chicago-high-low",
  .name = N_ ("Chicago haut et bas"),
  .summary = N_ ("Un Chicago où le premier joueur décide s’il faut faire beaucoup ou peu."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("as;manche basse;bistrot"),
  .order = 5,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 4,
  .age = 10,
  .difficulty = 2,
  MALLETTE_STAKES_ALL_SEATS,
  .options = mallette_stakes_chicago_options,
  .rules = &mallette_stakes_chicago_high_low_rules,
  .get_view_type = chicago_high_low_view_get_type,
  .thumbnail = { .moves = "2 1 3 low stop 4 4 5 1 6 2 1 2 2" },
  .help = chicago_high_low_help,
  .lesson = &chicago_high_low_lesson,
  .judge = mallette_stakes_chicago_judge,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_ROUND,
};

MALLETTE_EXPORT_GAME (game);
