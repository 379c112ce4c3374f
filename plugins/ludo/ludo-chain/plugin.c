#include "ludo-chain.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-chain",
  .name = N_ ("Chaîne"),
  .summary = N_ ("Les chevaux qui se suivent s’attellent et avancent tous ensemble."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;attelage"),
  .order = 2,
  .minutes = 25,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_chain_rules,
  .get_view_type = ludo_chain_view_get_type,
  .thumbnail = { .random_steps = 260, .seed = 2 },
  .help = ludo_chain_help,
  .lesson = &ludo_chain_lesson,
};

MALLETTE_EXPORT_GAME (game);
