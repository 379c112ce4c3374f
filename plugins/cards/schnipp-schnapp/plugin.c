#include "schnipp-schnapp.h"

static const MalletteOption options[] = {
  MALLETTE_CARDS_DEALS_OPTION (N_ ("Nombre de donnes")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "schnipp-schnapp",
  .name = N_ ("Schnipp, Schnapp, Schnurr"),
  .summary = N_ ("Faites monter les suites au rythme de la comptine, et finissez le premier."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("basilorum;suites"),
  .family = &mallette_cards_family,
  .order = 20,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .lapses = 80,
  .seats = MALLETTE_SEATS (2, 6),
  .usual_seats = 4,
  .options = options,
  .rules = &schnipp_schnapp_rules,
  .get_view_type = schnipp_schnapp_view_get_type,
  .thumbnail = { .n_seats = 2, .moves = MALLETTE_CARDS_RUNS_DEAL "7H 8H 9H TH JH QH" },
  .help = schnipp_schnapp_help,
  .lesson = &schnipp_schnapp_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.15,
};

MALLETTE_EXPORT_GAME (game);
