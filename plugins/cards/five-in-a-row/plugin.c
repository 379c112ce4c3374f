#include "five-in-a-row.h"

static const MalletteOption options[] = {
  MALLETTE_CARDS_DEALS_OPTION (N_ ("Nombre de donnes")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "five-in-a-row",
  .name = N_ ("Cinq en rang"),
  .summary = N_ ("Posez les cartes dans l’ordre en comptant jusqu’à cinq, et videz votre main."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("suites;compter"),
  .family = &mallette_cards_family,
  .order = 21,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .lapses = 80,
  .seats = MALLETTE_SEATS (2, 6),
  .usual_seats = 4,
  .options = options,
  .rules = &five_in_a_row_rules,
  .get_view_type = five_in_a_row_view_get_type,
  .thumbnail = { .n_seats = 2, .moves = MALLETTE_CARDS_RUNS_DEAL "7H 8H 9H TH JH QH KH" },
  .help = five_in_a_row_help,
  .lesson = &five_in_a_row_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.15,
};

MALLETTE_EXPORT_GAME (game);
