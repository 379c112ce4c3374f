#include "ludo-doubles.h"

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo-doubles",
  .name = N_ ("Doublet rapide"),
  .summary = N_ ("Les petits chevaux avec deux dés : un double fait rejouer, le troisième punit."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petits chevaux;parcheesi;deux dés"),
  .order = 6,
  .minutes = 15,
  .age = 6,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .options = mallette_ludo_options,
  .rules = &ludo_doubles_rules,
  .get_view_type = ludo_doubles_view_get_type,
  .thumbnail = { .random_steps = 171, .seed = 2 },
  .help = ludo_doubles_help,
  .lesson = &ludo_doubles_lesson,
};

MALLETTE_EXPORT_GAME (game);
