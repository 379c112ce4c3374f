#include "beelzebub.h"

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "beelzebub",
  .name = N_ ("Belzébuth"),
  .summary = N_ ("Trois dés blancs vous donnent des points, et le dé du diable vous en reprend."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("Beelzebub;diable;soustraction"),
  .order = 8,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 2,
  .age = 7,
  .difficulty = 1,
  MALLETTE_STAKES_ALL_SEATS,
  .options = beelzebub_options,
  .rules = &beelzebub_rules,
  .get_view_type = beelzebub_view_get_type,
  .thumbnail = { .moves = "6 4 2 5 1 1 1 6 5 5 3 2 6 6 4 1 2 3 5 4 4 1 2 6 3 3 6 2 6 5 4 3" },
  .help = beelzebub_help,
  .lesson = &beelzebub_lesson,
};

MALLETTE_EXPORT_GAME (game);
