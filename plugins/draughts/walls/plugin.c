#include "players/mallette-search.h"
#include "walls.h"

/* Whoever only takes what is offered already plays this well, so the beginner errs little. */
static MalletteMove
choose (MalletteThought *thought)
{
  return mallette_search_choose_with (thought, 15);
}

static const MalletteGame game = {
  DRAUGHTS_GAME,
  .id = "walls",
  .name = N_ ("Murs"),
  .summary = N_ ("Fermez la dernière issue des pions adverses pour les enlever."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("blocus;encerclement"),
  .order = 7,
  .minutes = 15,
  .age = 8,
  .difficulty = 2,
  .sides = mallette_draughts_sides,
  .thumbnail = { .position = "W:Wc3,e3,c5,f4,b2,d2,g3,a3,h2,e1:Bd4,b6,d6,f6,g7,h6,e7,c7,a7,f8,g5",
                 .moves = "f4-e5" },
  .lesson = &draughts_lesson,
  .rules_version = 2,
  .choose = choose,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
