#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "ace-ten-of-hearts",
  .name = N_ ("As de cœur, dix de cœur"),
  .summary = N_ ("Deux cartes désignent deux alliés, qui ne se connaissent pas encore."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;partenaire secret"),
  .order = 1,
  .minutes = 10,
  .age = 10,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (4, 4),
  .options = TRICKS_OPTIONS (TRICKS_DEALS_OPTION ({ "4" }, { "1" }, { "8" })),
  .thumbnail = { .moves = "TH AH QH JH KH 9H 8H 7H AC 8C KC QC TC 9C JC 7C KS AS QS TS QD JS 9S 8S "
                          "9D 8D AD TD 7S 7D JD KD 7S AS 9S 8S AH 8H 7H KH" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.3,
};

MALLETTE_EXPORT_GAME (game);
