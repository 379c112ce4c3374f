#include "draughts/common/plugin.h"
#include "draughts/common/rules/classic.h"

static const MalletteOption options[] = {
  DRAUGHTS_HUFFING_OPTION,
  { NULL },
};

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "draughts",
  .name = N_ ("Dames"),
  .summary = N_ ("Sautez par-dessus les pions adverses, allez à dame et raflez tout."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("jeu de dames;damier;checkers"),
  .order = 0,
  .minutes = 20,
  .age = 7,
  .difficulty = 2,
  .sides = mallette_draughts_sides,
  .thumbnail = { .moves = "c3-d4 f6-g5 b2-c3 g7-f6 g3-f4 b6-a5 d4-c5 d6xb4 a3xc5" },
  .lesson = &draughts_lesson,
  .options = options,
  .judge = mallette_draughts_judge,
  .choose = mallette_draughts_choose,
  .unit = MALLETTE_UNIT_CHANCE,
  .editor = &mallette_draughts_editor,
};

MALLETTE_EXPORT_GAME (game);
