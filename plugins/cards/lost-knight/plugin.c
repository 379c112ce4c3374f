#include "lost-knight.h"

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "lost-knight",
  .name = N_ ("Le chevalier égaré"),
  .summary = N_ (
    "Tirez une carte chez le voisin, formez des paires, et ne gardez pas le roi de trèfle."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("pouilleux;mistigri;pierre noir;vieux garçon"),
  .family = &mallette_cards_family,
  .order = 30,
  .kind = MALLETTE_KIND_LUCK,
  .minutes = 3,
  .age = 4,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 5),
  .usual_seats = 4,
  .aid = N_ ("Montrer les cartes déjà vues dans les autres mains"),
  .rules = &lost_knight_rules,
  .get_view_type = lost_knight_view_get_type,
  .thumbnail = { .n_seats = 3, .random_steps = 32, .seed = 2 },
  .help = lost_knight_help,
  .lesson = &lost_knight_lesson,
};

MALLETTE_EXPORT_GAME (game);
