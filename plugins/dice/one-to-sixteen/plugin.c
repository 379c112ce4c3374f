#include "one-to-sixteen.h"

static const MalletteOption options[] = {
  { "operations", N_ ("Opérations"), N_ ("Les calculs permis pour combiner les dés."),
    MALLETTE_VALUES ({ "two", N_ ("Addition et soustraction") },
                     { "four", N_ ("Les quatre opérations") }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "one-to-sixteen",
  .name = N_ ("Un à seize"),
  .summary = N_ ("Combinez trois dés pour compter jusqu’à 16, puis à rebours."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("calcul mental;le compte est bon;trois dés"),
  .order = 19,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 30,
  .age = 9,
  .difficulty = 2,
  .thumbnail = { .n_seats = 2,
                 .options = "operations=four",
                 .moves = "1 3 6 1 2 4 5 6 2 3 5 2 4 4 5" },
  .options = options,
  .rules = &one_to_sixteen_rules,
  .get_view_type = one_to_sixteen_view_get_type,
  .help = one_to_sixteen_help,
  .lesson = &one_to_sixteen_lesson,
};

MALLETTE_EXPORT_GAME (game);
