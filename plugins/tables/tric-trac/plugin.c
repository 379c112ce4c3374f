#include "tric-trac.h"

static const MalletteOption options[] = {
  { "games", N_ ("Nombre de parties"),
    N_ ("Dans une série, on additionne la valeur des parties gagnées."),
    MALLETTE_VALUES ({ "1" }, { "3" }, { "6" }, { "12" }) },
  { "entry", N_ ("Départ du talon"),
    N_ ("Le livret compte le talon comme première flèche ; les éditions allemandes comptent à "
        "partir de la suivante."),
    MALLETTE_VALUES ({ "number", N_ ("Le talon compte pour un") },
                     { "count", N_ ("À partir de la flèche suivante") }) },
  { NULL },
};

static const MalletteGame game = {
  TABLES_GAME,
  .id = "tric-trac",
  .name = N_ ("Tric-Trac"),
  .summary = N_ ("Frappez, bâtissez un mur, sortez des pions : le premier à douze points gagne."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("trictrac;toccadille;backgammon"),
  .order = 5,
  .minutes = 15,
  .age = 10,
  .difficulty = 3,
  .flags = MALLETTE_GAME_OWN_START,
  .rules = &tric_trac_rules,
  .get_view_type = tric_trac_view_get_type,
  .thumbnail = { .position = "24:4 20:2 18:2 17:3 15:2 13:2 / 24:6 21:2 19:2 16:3 13:2",
                 .moves = "6 4" },
  .help = tric_trac_help,
  .lesson = &tric_trac_lesson,
  .options = options,
  .judge = tric_trac_judge,
  .choose = tric_trac_choose,
  .unit = MALLETTE_UNIT_EQUITY,
};

MALLETTE_EXPORT_GAME (game);
