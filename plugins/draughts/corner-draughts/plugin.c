#include "draughts/common/plugin.h"
#include "players/mallette-search.h"

/* At this error, the beginner is a match for a child who always goes as far as it can. */
static MalletteMove
choose (MalletteThought *thought)
{
  return mallette_search_choose_with (thought, 60);
}

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "corner-draughts",
  .name = N_ ("Dames d’angle"),
  .summary = N_ ("Traversez le damier d’un coin à l’autre, en sautant les pions adverses."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("dame d’angle;halma;course"),
  .order = 5,
  .minutes = 15,
  .age = 6,
  .difficulty = 1,
  .sides = mallette_draughts_sides,
  .thumbnail = { .moves = "c3-d4 f6-e5 d4-f6 e5-d4 b4-c5 g5-f4 d2-e3 e7-d6 c5-e7" },
  .lesson = &draughts_lesson,
  .choose = choose,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
