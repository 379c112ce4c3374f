#include "ludo-teams.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-teams",
  .name = N_ ("L’union fait la force"),
  .summary = N_ ("Les petits chevaux à deux contre deux, avec des murs que personne ne franchit."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;équipes"),
  .order = 1,
  .minutes = 25,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (4, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_teams_rules,
  .get_view_type = ludo_teams_view_get_type,
  .thumbnail = { .random_steps = 260, .seed = 2 },
  .help = ludo_teams_help,
  .lesson = &ludo_teams_lesson,
};

MALLETTE_EXPORT_GAME (game);
