#include "draughts/common/plugin.h"
#include "draughts/common/files/pdn.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("La dame parcourt toute une diagonale.\n"
        "La dame ne fait qu’un pas, et les priorités de prise sont plus strictes.")),
  { NULL },
};

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "draughts-italian",
  .name = N_ ("Dames italiennes"),
  .summary = N_ ("Un pion n’ose pas prendre une dame, et la plus longue rafle s’impose."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("dama italiana;damone"),
  .order = 4,
  .minutes = 15,
  .age = 9,
  .difficulty = 3,
  .sides = mallette_draughts_sides,
  .thumbnail = { .position = "B:Wa1,b2,c3,e3,f2,g3,h2,Kb8:BKc5,f6,h6,e7,g7,h8,a5",
                 .moves = "c5-d4" },
  .lesson = &draughts_lesson,
  .standard_lesson = &draughts_standard_lesson,
  .options = options,
  .judge = mallette_draughts_judge,
  .choose = mallette_draughts_choose,
  .format = &mallette_draughts_pdn,
  .unit = MALLETTE_UNIT_CHANCE,
  .editor = &mallette_draughts_editor,
};

MALLETTE_EXPORT_GAME (game);
