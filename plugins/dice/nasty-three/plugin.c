#include "nasty-three.h"

static const MalletteGame game = {
  MALLETTE_DICE_GAME,
  .id = "nasty-three",
  .name = N_ ("Méchant trois"),
  .summary = N_ ("Relancez tant que vous l’osez : un 3 efface tous vos points."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("stop ou encore;cochon;risque;un dé"),
  .order = 7,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 2,
  .age = 6,
  .difficulty = 1,
  .choose = nasty_three_choose,
  .judge = nasty_three_judge,
  .lesson = &nasty_three_lesson,
  .thumbnail = { .moves = "6 throw 5 stop 4 throw 3 6 throw 6 throw 2 stop 5 throw 4 stop 3 4 "
                          "throw 6 throw 5 throw 2" },
  .rules = &nasty_three_rules,
  .get_view_type = nasty_three_view_get_type,
  .help = nasty_three_help,
  .unit = MALLETTE_UNIT_ROUND,
};

MALLETTE_EXPORT_GAME (game);
