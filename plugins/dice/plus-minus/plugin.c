#include "plus-minus.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "plus-minus",
  .name = N_ ("Plus-moins"),
  .summary = N_ ("Neuf lancers : deux s’ajoutent, le troisième se retranche."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("addition;soustraction;calcul;un dé"),
  .order = 4,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .random_steps = 32, .seed = 1 },
  .rules = &plus_minus_rules,
  .get_view_type = plus_minus_view_get_type,
  .help = plus_minus_help,
  .lesson = &plus_minus_lesson,
};

MALLETTE_EXPORT_GAME (game);
