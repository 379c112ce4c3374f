#include "to-and-fro.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "to-and-fro",
  .name = N_ ("Va-et-vient"),
  .summary = N_ ("Rayez les six chiffres, mais un chiffre qui ressort revient."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("bascule;un dé"),
  .order = 3,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 8,
  .age = 5,
  .difficulty = 1,
  .thumbnail = { .random_steps = 40, .seed = 2 },
  .rules = &to_and_fro_rules,
  .get_view_type = to_and_fro_view_get_type,
  .help = to_and_fro_help,
  .lesson = &to_and_fro_lesson,
};

MALLETTE_EXPORT_GAME (game);
