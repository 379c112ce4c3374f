#include "poker-dice.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "poker-dice",
  .name = N_ ("Poker d’as"),
  .summary = N_ ("Paire, brelan, full : la plus belle main de cinq dés rafle le pot."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("poker de dés;full;brelan"),
  .order = 7,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 4,
  .age = 8,
  .difficulty = 2,
  MALLETTE_STAKES_ALL_SEATS,
  .options = poker_options,
  .rules = &poker_rules,
  .get_view_type = poker_view_get_type,
  .thumbnail = { .n_seats = 4, .moves = "4 2 4 6 2 2 3 4 5 6 5 5 3 5 3" },
  .help = poker_help,
  .lesson = &poker_lesson,
  .judge = poker_judge,
  .n_levels = 3,
  .lacks_choices = poker_lacks_choices,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.3,
};

MALLETTE_EXPORT_GAME (game);
