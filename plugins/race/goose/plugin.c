#include "goose.h"
#include "race/common/family.h"

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "goose",
  .name = N_ ("Jeu de l’oie"),
  .summary = N_ ("Suivez la spirale, de la ferme au lever du jour, sans tomber dans le puits."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("oie;spirale;enfants"),
  .family = MALLETTE_RACE_FAMILY,
  .order = 0,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 3,
  .age = 4,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .rules = &goose_rules,
  .get_view_type = goose_view_get_type,
  .thumbnail = { 4, .random_steps = 22, .seed = 3 },
  .help = goose_help,
  .lesson = &goose_lesson,
};

MALLETTE_EXPORT_GAME (game);
