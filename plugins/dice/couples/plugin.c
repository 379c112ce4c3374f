#include "couples.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "couples",
  .name = N_ ("Couples"),
  .summary = N_ ("Deux dés blancs s’ajoutent, deux dés gris se retranchent."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("blanc et gris;balance;quatre dés"),
  .order = 20,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 2,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .random_steps = 44, .seed = 1 },
  .rules = &couples_rules,
  .get_view_type = couples_view_get_type,
  .help = couples_help,
  .lesson = &couples_lesson,
};

MALLETTE_EXPORT_GAME (game);
