#include "tricks/common/tierce.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "tierce-pushed",
  .name = N_ ("Tierce poussée"),
  .summary = N_ ("La tierce, où l’on peut faire monter la mise avant de voir ses cartes."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;jetons;Tippen"),
  .order = 8,
  .minutes = 25,
  .age = 12,
  .difficulty = 3,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 4,
  .options = TIERCE_OPTIONS,
  .rules_version = 2,
  .thumbnail = { .moves = "pass push push pass KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H play play "
                          "play play done done KH QH 9H TH" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 2,
};

MALLETTE_EXPORT_GAME (game);
