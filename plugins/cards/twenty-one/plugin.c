#include "twenty-one.h"

static const MalletteOption options[] = {
  { "duels", N_ ("Nombre de duels"), N_ ("Le tour de table commencé va toujours à son terme."),
    MALLETTE_VALUES ({ "12" }, { "30" }, { "60" }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("L’as vaut 11 ou 1, et la banque a un point d’avance.\n"
                             "L’as vaut toujours 11, et un point de plus que la banque suffit.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "twenty-one",
  .name = N_ ("Vingt-et-un"),
  .summary = N_ ("Misez, puis approchez 21 de plus près que la banque, sans le dépasser."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("21;blackjack;dix-sept et quatre"),
  .family = &mallette_cards_family,
  .order = 40,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 8,
  .age = 10,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 6),
  .usual_seats = 3,
  .options = options,
  .rules = &twenty_one_rules,
  .get_view_type = twenty_one_view_get_type,
  .thumbnail = { .n_seats = 4, .moves = "bet:8 bet:3 bet:5 AH QS KS hit QD stand 9C" },
  .help = twenty_one_help,
  .lesson = &twenty_one_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
