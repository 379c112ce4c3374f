#include "tower.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "tower",
  .name = N_ ("La tour"),
  .summary = N_ ("Démontez la tour de sous-bocks, puis rendez les vôtres au plus vite."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("sous-bocks;clé;pile;trois dés"),
  .order = 18,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 3,
  .age = 14, /* it is played at a bar, with beer mats */
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .moves = "5 2 6 3 5 5 2 6 3 1 2 6 4 3 5 6" },
  .rules = &tower_rules,
  .get_view_type = tower_view_get_type,
  .help = tower_help,
  .lesson = &tower_lesson,
};

MALLETTE_EXPORT_GAME (game);
