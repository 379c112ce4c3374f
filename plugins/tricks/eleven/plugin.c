#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "eleven",
  .name = N_ ("Le onze"),
  .summary = N_ ("Ramassez dans vos plis onze des vingt honneurs."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;honneurs;Elfern"),
  .order = 4,
  .minutes = 20,
  .age = 8,
  .difficulty = 2,
  .lapses = 15,
  .seats = MALLETTE_SEATS (2, 3),
  .options = TRICKS_OPTIONS (
    TRICKS_DEALS_OPTION ({ "6" }, { "1" }, { "12" }),
    { "majority", N_ ("Sans onze honneurs"), N_ ("À trois, cela arrive une donne sur deux."),
      MALLETTE_VALUES ({ "off", N_ ("Personne ne paie") }, { "on", N_ ("Le meilleur gagne") }) }),
  .rules_version = 2,
  .usual_options = "majority=on",
  .thumbnail = { .moves =
                   "KC 9C AS QC 8C KS TS 8H 7H 9S AH JH JD 9D 7S QD 8D 7D 7H JH TD AC QC KC" },
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 0.5,
};

MALLETTE_EXPORT_GAME (game);
