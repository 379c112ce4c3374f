#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const MalletteOption options[] = { DRAUGHTS_HUFFING_OPTION, { NULL } };

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "draughts-giveaway",
  .name = N_ ("Qui perd gagne"),
  .summary = N_ ("Les dames à l’envers : forcez l’adversaire à tout vous prendre."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("antidames;dames à qui perd gagne"),
  .order = 3,
  .minutes = 8,
  .age = 8,
  .difficulty = 2,
  .sides = mallette_draughts_sides,
  .thumbnail = { .position = "B:Wd4,d2,f2,g3,a3:Bc5,b6,d6,f6,h6,e7,g7,b8,h8", .moves = "c5xe3xc1" },
  .lesson = &draughts_lesson,
  .options = options,
  .judge = mallette_draughts_judge,
  .choose = mallette_draughts_choose,
  .unit = MALLETTE_UNIT_CHANCE,
  .editor = &mallette_draughts_editor,
};

MALLETTE_EXPORT_GAME (game);
