#include "craps.h"

static MalletteUnit
get_unit (const MalletteSetup *setup)
{
  gboolean has_one_round = mallette_stakes_read_option (craps_options, setup, 0) == 1;

  return has_one_round || setup->n_seats <= CRAPS_EXACT_SEATS ? MALLETTE_UNIT_CHANCE
                                                              : MALLETTE_UNIT_POINTS;
}

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "craps",
  .name = N_ ("Craps"),
  .summary = N_ ("Misez, jetez deux dés contre la bande, et refaites votre point."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("passe anglaise;point;pari"),
  .order = 2,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 4,
  .age = 10,
  .difficulty = 2,
  .lapses = 75,
  MALLETTE_STAKES_ALL_SEATS,
  .options = craps_options,
  .rules = &craps_rules,
  .get_view_type = craps_view_get_type,
  .thumbnail = { .moves = "call:7 stake:1 3 4 call:4 stake:3 5 4" },
  .help = craps_help,
  .lesson = &craps_lesson,
  .judge = craps_judge,
  .n_levels = 3,
  .get_unit = get_unit,
};

MALLETTE_EXPORT_GAME (game);
