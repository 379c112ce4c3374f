#include "windows.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "windows",
  .name = N_ ("Fenêtres"),
  .summary = N_ ("Seuls les 2 comptent : allumez trente carreaux avant les autres."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("carreaux;deux;trois dés"),
  .order = 15,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 5,
  .age = 4,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .random_steps = 303, .seed = 7 },
  .rules = &windows_rules,
  .get_view_type = windows_view_get_type,
  .help = windows_help,
  .lesson = &windows_lesson,
};

MALLETTE_EXPORT_GAME (game);
