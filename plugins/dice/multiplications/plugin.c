#include "multiplications.h"

static MalletteUnit
get_unit (const MalletteSetup *setup)
{
  return setup->n_seats <= 2 ? MALLETTE_UNIT_CHANCE : MALLETTE_UNIT_POINTS;
}

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "multiplications",
  .name = N_ ("Multiplications"),
  .summary = N_ ("Choisissez par combien multiplier chacun de vos six lancers."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("tables;fois;produit;trois dés"),
  .order = 16,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 3,
  .age = 8,
  .difficulty = 2,
  .lapses = 40,
  .judge = multiplications_judge,
  .n_levels = 3,
  .lesson = &multiplications_lesson,
  .thumbnail = { .n_seats = 2,
                 .moves = "6 5 4 row:8 1 2 4 row:3 3 3 2 row:4 6 6 2 row:7 4 4 3 row:6 5 1 4 row:5 "
                          "6 2 5 row:7 6 5 5 row:8" },
  .rules = &multiplications_rules,
  .get_view_type = multiplications_view_get_type,
  .help = multiplications_help,
  .get_unit = get_unit,
};

MALLETTE_EXPORT_GAME (game);
