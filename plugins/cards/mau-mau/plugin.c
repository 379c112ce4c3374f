#include "mau-mau.h"

static const MalletteOption options[] = {
  { "specials", N_ ("Sept et huit spéciaux"),
    N_ ("Le sept fait piocher deux cartes, le huit fait sauter un tour."),
    MALLETTE_VALUES ({ "off", N_ ("Non") }, { "on", N_ ("Oui") }) },
  { "target", N_ ("Fin de la partie"), NULL,
    MALLETTE_VALUES ({ "100", N_ ("À 100 points perdus") },
                     { "50", N_ ("À 50 points perdus") },
                     { "1", N_ ("Après une donne") }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("Sauf option, seul le valet a un pouvoir, et qui peut jouer doit jouer.\n"
        "Le sept fait piocher deux cartes, le huit fait sauter un tour, et le valet change la "
        "couleur.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "mau-mau",
  .name = N_ ("Mau-Mau"),
  .summary = N_ ("Suivez la couleur ou la valeur, et videz votre main avant les autres."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("huit américain;8 américain;uno;tschau sepp;maumau"),
  .family = &mallette_cards_family,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 15,
  .age = 6,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 3,
  .options = options,
  .rules = &mau_mau_rules,
  .get_view_type = mau_mau_view_get_type,
  .thumbnail = { .n_seats = 4,
                 .moves = "QH 7C 8C 9C JS 7S 8S 9S AH 7D 8D 9D KC TC TS TD 9H QC QS QD KH" },
  .help = mau_mau_help,
  .lesson = &mau_mau_lesson,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
};

MALLETTE_EXPORT_GAME (game);
