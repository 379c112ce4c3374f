#include "round-trip.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "round-trip",
  .name = N_ ("La tournée"),
  .summary = N_ ("Montez de 1 à 6 dans l’ordre, puis redescendez avant les autres."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("aller-retour;suite;un dé"),
  .order = 1,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 15,
  .age = 4,
  .difficulty = 1,
  .thumbnail = { .random_steps = 110, .seed = 3 },
  .rules = &round_trip_rules,
  .get_view_type = round_trip_view_get_type,
  .help = round_trip_help,
  .lesson = &round_trip_lesson,
};

MALLETTE_EXPORT_GAME (game);
