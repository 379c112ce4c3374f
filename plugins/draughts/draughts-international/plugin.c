#include "draughts/common/plugin.h"
#include "draughts/common/files/pdn.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("On joue sur 64 cases, à douze pions chacun.\n"
                             "On joue sur 100 cases, à vingt pions chacun.")),
  DRAUGHTS_HUFFING_OPTION,
  { NULL },
};

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "draughts-international",
  .name = N_ ("Dames internationales"),
  .summary = N_ ("Les pions prennent aussi en arrière, et la plus longue rafle s’impose."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("dames polonaises;dames françaises;dames brésiliennes;10x10;FMJD"),
  .order = 1,
  .minutes = 15,
  .age = 9,
  .difficulty = 3,
  .sides = mallette_draughts_sides,
  .thumbnail = { .options = "rules=standard",
                 .moves = "d4-e5 e7-f6 h4-i5 f6xd4 c3xe5 g7-f6 e5xg7 h8xf6 b4-c5" },
  .lesson = &draughts_lesson,
  .standard_lesson = &draughts_standard_lesson,
  .options = options,
  .rules_version = 2,
  .judge = mallette_draughts_judge,
  .choose = mallette_draughts_choose,
  .format = &mallette_draughts_pdn,
  .unit = MALLETTE_UNIT_CHANCE,
  .editor = &mallette_draughts_editor,
};

MALLETTE_EXPORT_GAME (game);
