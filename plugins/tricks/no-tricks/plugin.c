#include "tricks/common/game.h"

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "no-tricks",
  .name = N_ ("Pas de pli"),
  .summary = N_ ("Huit donnes, huit consignes : fuyez les cœurs, les dames, le dernier pli."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;barbu;Herzeln"),
  .order = 2,
  .minutes = 25,
  .seats = MALLETTE_SEATS (3, 4),
  .usual_seats = 4,
  .thumbnail = { .random_steps = 480, .seed = 1 },
};

MALLETTE_EXPORT_GAME (game);
