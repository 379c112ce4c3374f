#include "va-banque.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "va-banque",
  .name = N_ ("Va banque"),
  .summary = N_ ("Cinq dés, quatre opérations : bâtissez le plus grand nombre pour rafler le pot."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("grande banque;calcul;opérations"),
  .order = 6,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 5,
  .age = 10,
  .difficulty = 2,
  .lapses = 80,
  .seats = MALLETTE_SEATS (3, MALLETTE_DICE_MAX_SEATS),
  .options = banque_options,
  .rules = &banque_rules,
  .get_view_type = banque_view_get_type,
  .thumbnail = { .n_seats = 4,
                 .moves = "4 2 divide 5 add 3 multiply 2 subtract 3 5 add 6 multiply 1" },
  .help = banque_help,
  .lesson = &banque_lesson,
  .judge = banque_judge,
  .n_levels = 3,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.3,
};

MALLETTE_EXPORT_GAME (game);
