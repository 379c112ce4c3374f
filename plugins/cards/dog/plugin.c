#include "dog.h"

static const MalletteOption options[] = {
  MALLETTE_CARDS_DEALS_OPTION (N_ ("Nombre de donnes")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "dog",
  .name = N_ ("Le chien"),
  .summary = N_ ("Fournissez la couleur, imposez la suivante, et ne finissez pas le dernier."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("huit de pique"),
  .family = &mallette_cards_family,
  .order = 50,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 5,
  .age = 7,
  .difficulty = 2,
  .lapses = 80,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 4,
  .options = options,
  .aid = N_ ("Montrer les cartes déjà vues dans les autres mains"),
  .rules = &dog_rules,
  .get_view_type = dog_view_get_type,
  .thumbnail = { .n_seats = 4, .random_steps = 46, .seed = 3 },
  .help = dog_help,
  .lesson = &dog_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.5,
};

MALLETTE_EXPORT_GAME (game);
