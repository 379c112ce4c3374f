#include "plus-and-minus.h"

static const MalletteOption options[] = {
  { "sixth", N_ ("Sixième lancer"),
    N_ ("Le livret le retranche, ce qui rompt l’alternance des signes."),
    MALLETTE_VALUES ({ "minus", N_ ("Retranché") }, { "plus", N_ ("Ajouté") }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "plus-and-minus",
  .name = N_ ("Plus et moins"),
  .summary = N_ ("Sept lancers à ajouter ou à retrancher, sans passer sous zéro."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("addition;soustraction;calcul;un dé"),
  .order = 8,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .moves = "5 6 2 4 3 4 1 2 3 1 2 3 5 6 4 3 5 2" },
  .options = options,
  .rules = &plus_and_minus_rules,
  .get_view_type = plus_and_minus_view_get_type,
  .help = plus_and_minus_help,
  .lesson = &plus_and_minus_lesson,
};

MALLETTE_EXPORT_GAME (game);
