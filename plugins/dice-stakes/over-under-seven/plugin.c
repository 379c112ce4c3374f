#include "over-under-seven.h"

static MalletteUnit
get_unit (const MalletteSetup *setup)
{
  gboolean has_one_round = mallette_stakes_read_option (over_under_options, setup, 0) == 1;

  return has_one_round || setup->n_seats <= OVER_UNDER_EXACT_SEATS ? MALLETTE_UNIT_CHANCE
                                                                   : MALLETTE_UNIT_POINTS;
}

static const MalletteGame game = {
  MALLETTE_STAKES_GAME,
  .id = "over-under-seven",
  .name = N_ ("Plus ou moins de sept"),
  .summary = N_ ("Pariez sur le total de deux dés : au-dessus de sept, ou au-dessous ?"),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("plus de sept;moins de sept;pari"),
  .order = 1,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 1,
  .age = 7,
  .difficulty = 1,
  MALLETTE_STAKES_ALL_SEATS,
  .options = over_under_options,
  .rules = &over_under_rules,
  .get_view_type = over_under_view_get_type,
  .thumbnail = { .moves = "under stake:2 1 3 over stake:3 4 6" },
  .help = over_under_help,
  .lesson = &over_under_lesson,
  .judge = over_under_judge,
  .n_levels = 2,
  .get_unit = get_unit,
};

MALLETTE_EXPORT_GAME (game);
