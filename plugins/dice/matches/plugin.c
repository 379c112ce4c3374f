#include "matches.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "matches",
  .name = N_ ("Jeu des allumettes"),
  .summary = N_ ("Débarrassez-vous de vos allumettes : la dernière fait perdre."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("boîte;six et as;trois dés"),
  .order = 17,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 5,
  .age = 5,
  .difficulty = 1,
  .thumbnail = { .n_seats = 4, .random_steps = 96, .seed = 3 },
  .rules = &matches_rules,
  .get_view_type = matches_view_get_type,
  .help = matches_help,
  .lesson = &matches_lesson,
};

MALLETTE_EXPORT_GAME (game);
