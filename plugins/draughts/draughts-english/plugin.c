#include "draughts/common/plugin.h"
#include "draughts/common/files/pdn.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("La dame file aussi loin qu’elle veut, dans huit directions.\n"
                             "La dame ne fait qu’un pas, en diagonale, et les noirs commencent.")),
  DRAUGHTS_HUFFING_OPTION,
  { NULL },
};

/* In clubs Black starts. */
static const MalletteSide *
get_sides (const MalletteSetup *setup)
{
  static const MalletteSide club_sides[] = { { N_ ("Noirs"), MALLETTE_BLACK },
                                             { N_ ("Blancs"), MALLETTE_WHITE } };

  return setup->options[0] ? club_sides : mallette_draughts_sides;
}

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "draughts-english",
  .name = N_ ("Dames anglaises"),
  .summary = N_ ("Les dames comme on y joue outre-Manche, où un pion ne prend qu’en avant."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("checkers;dames américaines"),
  .order = 2,
  .minutes = 10,
  .age = 8,
  .difficulty = 2,
  .sides = mallette_draughts_sides,
  .get_sides = get_sides,
  .thumbnail = { .position = "W:WKa1,c1,e1,h2,f2:Ba3,c5,h6,g7,h8,Kd8,f8", .moves = "a1xa5xe5" },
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
