#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "countdown",
  .name = N_ ("Compte à rebours"),
  .summary = N_ ("De vingt à zéro à coups de plis, et le cœur compte double."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;Zwanzig ab"),
  .order = 9,
  .minutes = 40,
  .age = 10,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 4,
  .options = TRICKS_OPTIONS (TRICKS_LIMIT_OPTION),
  .thumbnail = { .moves = "8H KC 9C AC AH 9S TS 7S KS QD JH KD trump:H AD 7C QC JC 9D 8D 7D QH "
                          "done done done done AC 8H 7C 9C" },
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
