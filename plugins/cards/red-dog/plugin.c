#include "red-dog.h"

static const MalletteOption options[] = {
  { "deals", N_ ("Nombre de donnes"),
    N_ ("Arrondi vers le haut, pour que chacun donne aussi souvent."),
    MALLETTE_VALUES ({ "8" }, { "1" }, { "20" }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "red-dog",
  .name = N_ ("Red Dog"),
  .summary = N_ ("Battez une carte de la table dans sa couleur pour puiser dans le pot."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("chien rouge;pot"),
  .family = &mallette_cards_family,
  .order = 70,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 5,
  .age = 8,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 9),
  .usual_seats = 4,
  .options = options,
  .rules_version = 2,
  .rules = &red_dog_rules,
  .get_view_type = red_dog_view_get_type,
  .thumbnail = { .n_seats = 5, .random_steps = 18, .seed = 4 },
  .help = red_dog_help,
  .lesson = &red_dog_lesson,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.5,
};

MALLETTE_EXPORT_GAME (game);
