#include "draughts/common/plugin.h"
#include "players/mallette-search.h"

/* A child hops ahead and strands its men: the beginner must err as widely. */
static MalletteMove
choose (MalletteThought *thought)
{
  return mallette_search_choose_with (thought, 900);
}

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "pyramid",
  .name = N_ ("Pyramide"),
  .summary = N_ ("Rebâtissez votre pyramide de l’autre côté du damier, à saute-mouton."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("dame de la pyramide;halma;course"),
  .order = 8,
  .minutes = 15,
  .age = 6,
  .difficulty = 1,
  .sides = mallette_draughts_sides,
  .thumbnail = { .moves = "e7-g5 b2-a3 d8-b6 d4-c5 g5-f4 e3-g5" },
  .lesson = &draughts_lesson,
  .choose = choose,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
