#include "cameroon-skat.h"

static const MalletteOption options[] = {
  { "rounds", N_ ("Tours de banque par joueur"), NULL,
    MALLETTE_VALUES ({ "1" }, { "2" }, { "3" }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "cameroon-skat",
  .name = N_ ("Skat camerounais"),
  .summary = N_ (
    "La banque retourne le talon : selon le sens de la flèche, on paie ou l’on encaisse."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("banque;Kameruner Skat"),
  .family = &mallette_cards_family,
  .order = 80,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 6,
  .age = 7,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (3, 6),
  .usual_seats = 4,
  .options = options,
  .rules_version = 2,
  .rules = &cameroon_skat_rules,
  .get_view_type = cameroon_skat_view_get_type,
  .thumbnail = { .n_seats = 4, .random_steps = 15, .seed = 2 },
  .help = cameroon_skat_help,
  .lesson = &cameroon_skat_lesson,
};

MALLETTE_EXPORT_GAME (game);
