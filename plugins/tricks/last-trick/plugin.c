#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "last-trick",
  .name = N_ ("Le dernier pli gagne"),
  .summary = N_ ("Aucun pli ne compte, sauf le dernier."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;Letzter Stich"),
  .order = 6,
  .minutes = 15,
  .age = 8,
  .difficulty = 2,
  .lapses = 75,
  .seats = 1 << 2 | 1 << 4,
  .usual_seats = 4,
  .options = TRICKS_OPTIONS (
    { "target", N_ ("Donnes à gagner"), NULL, MALLETTE_VALUES ({ "3" }, { "1" }, { "5" }) }),
  .thumbnail = { .moves = "7S KS QS JS AS TS 9S 8S TH AH 7H QH 9H 8H KH JH KC QC AC TC JC 7C 8C 9C "
                          "8D 9D TD AD QD JD KD 7D JS 7S KS QS" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.15,
};

MALLETTE_EXPORT_GAME (game);
