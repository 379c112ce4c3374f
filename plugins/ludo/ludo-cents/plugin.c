#include "ludo-cents.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-cents",
  .name = N_ ("À tout centime, tout honneur"),
  .summary = N_ (
    "Chaque cheval porte des centimes : prenez ceux des autres et rapportez-les à la maison."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;centimes;pièces"),
  .order = 5,
  .minutes = 20,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_cents_rules,
  .get_view_type = ludo_cents_view_get_type,
  .thumbnail = { .random_steps = 260, .seed = 2 },
  .help = ludo_cents_help,
  .lesson = &ludo_cents_lesson,
};

MALLETTE_EXPORT_GAME (game);
