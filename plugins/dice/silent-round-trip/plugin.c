#include "silent-round-trip.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "silent-round-trip",
  .name = N_ ("La tournée muette"),
  .summary = N_ ("La tournée sans un mot : qui parle repart de zéro."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("silence;chut;roi du silence;un dé"),
  .order = 2,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 20,
  .age = 5,
  .difficulty = 1,
  .race_ms = 1500,
  .thumbnail = { .n_seats = 4,
                 .moves = "1 1 4 1 none 2 5 1 2 talk:2 3 1 2 6 none 4 2 6 3 talk:4 5 3 3 1" },
  .rules = &silent_round_trip_rules,
  .get_view_type = silent_round_trip_view_get_type,
  .help = silent_round_trip_help,
  .lesson = &silent_round_trip_lesson,
};

MALLETTE_EXPORT_GAME (game);
