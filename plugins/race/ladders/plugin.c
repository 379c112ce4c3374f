#include "ladders.h"
#include "race/common/family.h"

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "ladders",
  .name = N_ ("Jeu de l’échelle"),
  .summary = N_ ("Grimpez jusqu’au soleil, par des échelles qui montent… ou qui descendent."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("échelles;serpents et échelles;enfants"),
  .family = MALLETTE_RACE_FAMILY,
  .order = 1,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 5,
  .age = 4,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .rules = &ladders_rules,
  .get_view_type = ladders_view_get_type,
  .thumbnail = { 4, .random_steps = 42, .seed = 3 },
  .help = ladders_help,
  .lesson = &ladders_lesson,
};

MALLETTE_EXPORT_GAME (game);
