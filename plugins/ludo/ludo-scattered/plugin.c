#include "ludo-scattered.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-scattered",
  .name = N_ ("Contrariété programmée"),
  .summary = N_ (
    "Vos chevaux sont dispersés dans les quatre prés, et un cheval pris change de pré."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;dispersés"),
  .order = 4,
  .minutes = 15,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_scattered_rules,
  .get_view_type = ludo_scattered_view_get_type,
  .thumbnail = { .random_steps = 90, .seed = 2 },
  .help = ludo_scattered_help,
  .lesson = &ludo_scattered_lesson,
};

MALLETTE_EXPORT_GAME (game);
