#include "heaven-and-hell.h"

static const MalletteOption options[] = {
  { "rounds", N_ ("Manches"), NULL, MALLETTE_VALUES ({ "5" }, { "3" }, { "10" }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "heaven-and-hell",
  .name = N_ ("Paradis et enfer"),
  .summary = N_ ("Le dessus du dé donne les dizaines, le dessous les unités."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ciel et enfer;dessus dessous;deux dés"),
  .order = 9,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 1,
  .age = 7,
  .difficulty = 1,
  .thumbnail = { .random_steps = 22, .seed = 4 },
  .options = options,
  .rules = &heaven_and_hell_rules,
  .get_view_type = heaven_and_hell_view_get_type,
  .help = heaven_and_hell_help,
  .lesson = &heaven_and_hell_lesson,
};

MALLETTE_EXPORT_GAME (game);
