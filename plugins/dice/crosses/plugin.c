#include "crosses.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "crosses",
  .name = N_ ("Supprimer des croix"),
  .summary = N_ ("Rayez vos vingt croix, en tombant juste à la fin."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("vingt croix;compte juste;deux dés"),
  .order = 11,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .random_steps = 12, .seed = 6 },
  .rules = &crosses_rules,
  .get_view_type = crosses_view_get_type,
  .help = crosses_help,
  .lesson = &crosses_lesson,
};

MALLETTE_EXPORT_GAME (game);
