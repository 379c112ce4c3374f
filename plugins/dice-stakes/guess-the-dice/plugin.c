#include "guess-the-dice.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "guess-the-dice",
  .name = N_ ("Combien de points ?"),
  .summary = N_ ("Un tour de magie : retrouvez deux dés cachés à partir d’un seul nombre."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("magie;deviner;calcul"),
  .order = 3,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 2,
  .age = 9,
  .difficulty = 2,
  MALLETTE_STAKES_ALL_SEATS,
  .options = guess_options,
  .rules = &guess_rules,
  .get_view_type = guess_view_get_type,
  .thumbnail = { .moves = "3 4 first:3 second:4 6 2 first:6 second:2" },
  .help = guess_help,
  .lesson = &guess_lesson,
  .judge = guess_judge,
  .flags = MALLETTE_GAME_OPEN_HANDS,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.5,
};

MALLETTE_EXPORT_GAME (game);
