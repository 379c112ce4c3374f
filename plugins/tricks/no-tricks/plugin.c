#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "no-tricks",
  .name = N_ ("Pas de pli"),
  .summary = N_ ("Huit donnes, huit consignes : fuyez les cœurs, les dames, le dernier pli."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;barbu;Herzeln"),
  .order = 2,
  .minutes = 20,
  .age = 10,
  .difficulty = 2,
  .lapses = 75,
  .seats = MALLETTE_SEATS (3, 4),
  .usual_seats = 4,
  .thumbnail = { .moves = "AH 7H QH TH KH 8H JH JS 9H AS TS 9S AC KS QS 8S TC 9C KC QC 8C 7C JC TD "
                          "7S 8D AD KD 9D 7D JD QD 7S AS TS JS KS QS 9S AH" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 5,
};

MALLETTE_EXPORT_GAME (game);
