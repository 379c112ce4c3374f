#include "horse-race.h"
#include "race/common/family.h"

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "horse-race",
  .name = N_ ("Grande course de chevaux"),
  .summary = N_ ("Un tour d’hippodrome au galop, entre haies, fossé et sprint final."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("hippodrome;steeple;galop;enfants"),
  .family = MALLETTE_RACE_FAMILY,
  .order = 2,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 3,
  .age = 4,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .rules = &horse_race_rules,
  .get_view_type = horse_race_view_get_type,
  .thumbnail = { 4, .random_steps = 34, .seed = 3 },
  .help = horse_race_help,
  .lesson = &horse_race_lesson,
};

MALLETTE_EXPORT_GAME (game);
