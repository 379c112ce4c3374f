#include "star-chase.h"

static const MalletteOption options[] = {
  { "finish", N_ ("Arrivée"), N_ ("Ce que devient un lancer qui dépasse l’arrivée."),
    MALLETTE_VALUES ({ "exact", N_ ("Il faut tomber juste") },
                     { "any", N_ ("On peut dépasser") }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "star-chase",
  .name = N_ ("Poursuite effrénée"),
  .summary = N_ ("Faites le tour de l’étoile en fusée, sans vous faire rattraper."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("étoile;fusées;course;enfants"),
  .family = &mallette_star_family,
  .order = 2,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 5,
  .age = 5,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 6),
  .usual_seats = 4,
  .options = options,
  .rules = &star_chase_rules,
  .get_view_type = star_chase_view_get_type,
  .thumbnail = { 6, .random_steps = 14, .seed = 1 },
  .help = star_chase_help,
  .lesson = &star_chase_lesson,
};

MALLETTE_EXPORT_GAME (game);
