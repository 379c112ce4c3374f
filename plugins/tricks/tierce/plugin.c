#include "tricks/common/tierce.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "tierce",
  .name = N_ ("Tierce"),
  .summary = N_ ("Trois cartes, trois plis qui valent chacun un tiers du pot : jouez-vous ?"),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;jetons;Tippen;mouche"),
  .order = 7,
  .minutes = 20,
  .age = 10,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 4,
  .options = TIERCE_OPTIONS,
  .rules_version = 2,
  .thumbnail = { .moves = "KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H play play play play done done "
                          "done done KH QH 9H TH" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 2,
};

MALLETTE_EXPORT_GAME (game);
