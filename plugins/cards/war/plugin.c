#include "war.h"

static const MalletteOption options[] = {
  { "tricks", N_ ("Nombre de plis"), NULL,
    MALLETTE_VALUES ({ "all", N_ ("Jusqu’à la dernière carte") }, { "50" }, { "100" }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("Le sept bat tout, et l’as est la carte la plus faible.\n"
                             "L’as bat tout, et le sept est la carte la plus faible.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "war",
  .name = N_ ("Bataille"),
  .summary = N_ ("Retournez chacun une carte : la plus forte emporte tout."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("guerre;bataille"),
  .family = &mallette_cards_family,
  .order = 90,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 30,
  .age = 4,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 2),
  .usual_seats = 2,
  .options = options,
  .flags = MALLETTE_GAME_OPEN_HANDS,
  .rules = &war_rules,
  .get_view_type = war_view_get_type,
  .thumbnail = { .moves = MALLETTE_CARDS_RUNS_DEAL "7H 9C QH QC 7C 8H JC KH" },
  .help = war_help,
  .lesson = &war_lesson,
};

MALLETTE_EXPORT_GAME (game);
