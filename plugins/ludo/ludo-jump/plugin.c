#include "ludo-jump.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-jump",
  .name = N_ ("Saut"),
  .summary = N_ ("Les chevaux sautent par-dessus les autres, sans compter les cases occupées."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;saute-mouton"),
  .order = 3,
  .minutes = 20,
  .age = 6,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_jump_rules,
  .get_view_type = ludo_jump_view_get_type,
  .thumbnail = { .random_steps = 260, .seed = 2 },
  .help = ludo_jump_help,
  .lesson = &ludo_jump_lesson,
};

MALLETTE_EXPORT_GAME (game);
