#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "five-more",
  .name = N_ ("Cinq de plus !"),
  .summary = N_ ("Descendez de quinze à zéro, pli après pli ; une donne sans pli en rajoute cinq."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;Fünf dazu"),
  .order = 5,
  .minutes = 15,
  .age = 8,
  .difficulty = 2,
  .lapses = 60,
  .seats = MALLETTE_SEATS (2, 4),
  .usual_seats = 3,
  .options = TRICKS_OPTIONS (TRICKS_LIMIT_OPTION),
  .thumbnail = { .random_steps = 78, .seed = 1 },
  .unit = MALLETTE_UNIT_MARGIN,
};

MALLETTE_EXPORT_GAME (game);
