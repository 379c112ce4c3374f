#include "loulou.h"

static const MalletteOption options[] = {
  { "deals", N_ ("Nombre de donnes"), NULL, MALLETTE_VALUES ({ "3" }, { "1" }, { "5" }, { "10" }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "loulou",
  .name = N_ ("Loulou, fais attention !"),
  .summary = N_ ("Deux cartes de même valeur ? Tapez le premier sur celle de l’adversaire."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("tape;réflexes;rapidité"),
  .family = &mallette_cards_family,
  .order = 10,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 4,
  .age = 5,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 6),
  .usual_seats = 4,
  .options = options,
  .race_ms = 2200,
  .rules = &loulou_rules,
  .get_view_type = loulou_view_get_type,
  .thumbnail = { .n_seats = 4, .moves = "KH 9C KS QD" },
  .help = loulou_help,
  .lesson = &loulou_lesson,
};

MALLETTE_EXPORT_GAME (game);
