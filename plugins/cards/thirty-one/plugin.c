#include "thirty-one.h"

static const MalletteOption options[] = {
  { "tokens", N_ ("Jetons par joueur"), NULL, MALLETTE_VALUES ({ "3" }, { "4" }, { "5" }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("On ne passe que si quelqu’un a frappé, et l’on peut frapper dès le premier tour.\n"
        "On peut toujours passer, mais pas frapper au premier tour.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "thirty-one",
  .name = N_ ("Trente et un"),
  .summary = N_ (
    "Échangez vos cartes pour approcher 31 dans une couleur : la main la plus faible paie."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("31;schwimmen;nageur"),
  .family = &mallette_cards_family,
  .order = 100,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 15,
  .age = 8,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (3, 9),
  .usual_seats = 4,
  .options = options,
  .aid = N_ ("Montrer les cartes déjà vues dans les autres mains"),
  .rules = &thirty_one_rules,
  .get_view_type = thirty_one_view_get_type,
  .thumbnail = { .n_seats = 4, .moves = "AH 7C 8C 9C KH 7S 8S 9S 8D 7D JD 9D QH TC JS keep" },
  .help = thirty_one_help,
  .lesson = &thirty_one_lesson,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
