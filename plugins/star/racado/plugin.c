#include "racado.h"

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "racado",
  .name = N_ ("Racado"),
  .summary = N_ ("Traversez l’étoile à coups de dé, en prenant les billes adverses au passage."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("étoile;billes;dé"),
  .family = &mallette_star_family,
  .order = 1,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 25,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 3),
  .judge = racado_judge,
  .choose = racado_choose,
  .rules = &racado_rules,
  .get_view_type = racado_view_get_type,
  .thumbnail = { 3, .random_steps = 25, .seed = 1 },
  .help = racado_help,
  .lesson = &racado_lesson,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
