#include "twelve-struck.h"

static const MalletteOption options[] = {
  { "rounds", N_ ("Manches"), NULL, MALLETTE_VALUES ({ "6" }, { "1" }, { "3" }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "twelve-struck",
  .name = N_ ("Douze rayé"),
  .summary = N_ ("Rayez tous les totaux de 2 à 12 ; chaque 7 rapporte un point."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("douze barré;de 2 à 12;deux dés"),
  .order = 13,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 40,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .options = "rounds=3", .random_steps = 290, .seed = 2 },
  .options = options,
  .rules = &twelve_struck_rules,
  .get_view_type = twelve_struck_view_get_type,
  .help = twelve_struck_help,
  .lesson = &twelve_struck_lesson,
};

MALLETTE_EXPORT_GAME (game);
