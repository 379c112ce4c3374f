#include "fifty-one.h"

static const MalletteOption options[] = {
  { "seven", N_ ("Valeur du sept"), NULL,
    MALLETTE_VALUES ({ "1" }, { "7" }, { "either", N_ ("1 ou 7, au choix") }) },
  MALLETTE_CARDS_DEALS_OPTION (N_ ("Nombre de donnes")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "fifty-one",
  .name = N_ ("Cinquante-et-un"),
  .summary = N_ ("Le total monte à chaque carte : laissez un autre atteindre 51."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("51;calcul"),
  .family = &mallette_cards_family,
  .order = 60,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 3,
  .age = 7,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .usual_seats = 3,
  .options = options,
  .rules = &fifty_one_rules,
  .get_view_type = fifty_one_view_get_type,
  .thumbnail = { .n_seats = 4, .random_steps = 42, .seed = 1 },
  .help = fifty_one_help,
  .lesson = &fifty_one_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.15,
};

MALLETTE_EXPORT_GAME (game);
