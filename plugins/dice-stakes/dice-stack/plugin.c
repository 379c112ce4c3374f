#include "dice-stack.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "dice-stack",
  .name = N_ ("Pile de dés"),
  .summary = N_ ("Un tour de magie : additionnez les faces que personne ne voit."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("magie;tour de dés;calcul"),
  .order = 9,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 2,
  .age = 8,
  .difficulty = 2,
  MALLETTE_STAKES_ALL_SEATS,
  .options = stack_options,
  .rules = &stack_rules,
  .get_view_type = stack_view_get_type,
  .thumbnail = { .moves = "1 4 2 3 sum:25 2 6 3 5 sum:23" },
  .help = stack_help,
  .lesson = &stack_lesson,
  .judge = stack_judge,
  .flags = MALLETTE_GAME_OPEN_HANDS,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.5,
};

MALLETTE_EXPORT_GAME (game);
