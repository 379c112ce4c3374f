#include "chalk-marks.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "chalk-marks",
  .name = N_ ("Se débarrasser de ses points"),
  .summary = N_ ("Récoltez des points de craie, puis effacez les vôtres avant les autres."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("craie;effacer;bistrot;deux dés"),
  .order = 10,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 4,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .random_steps = 150, .seed = 5 },
  .rules = &chalk_marks_rules,
  .get_view_type = chalk_marks_view_get_type,
  .help = chalk_marks_help,
  .lesson = &chalk_marks_lesson,
};

MALLETTE_EXPORT_GAME (game);
