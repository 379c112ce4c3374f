#include "enclosure.h"
#include "players/mallette-fallible.h"
#include "players/mallette-playouts.h"

#define BEGINNER_ERROR 0.75

static const MalletteFamily family = { "enclosure", N_ ("Moulin et tuiles"), 61 };

static const MalletteOption options[] = {
  { "cards", N_ ("Nombre de tuiles"),
    N_ ("Avec 45, il y en a une de trop par sorte : en garder une est un risque."),
    MALLETTE_VALUES ({ "45" }, { "36" }) },
  { NULL },
};

static MalletteMove
choose (MalletteThought *thought)
{
  double values[MALLETTE_MAX_MOVES] = { 0 };

  mallette_playouts_judge (thought, values);

  return thought->moves[mallette_fallible_pick_for_child (thought, values, BEGINNER_ERROR)];
}

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "enclosure",
  .name = N_ ("Dominos à enclos"),
  .summary = N_ (
    "Assemblez les tuiles pour enfermer les pions, et ouvrez l’œil quand un autre passe."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("tuiles;puzzle"),
  .family = &family,
  .kind = MALLETTE_KIND_MIXED,
  .flags = MALLETTE_GAME_NOTICING,
  .minutes = 6,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, ENCLOSURE_MAX_SEATS),
  .options = options,
  .aid = N_ ("Montrer où les tuiles peuvent aller"),
  .rules = &enclosure_rules,
  .get_view_type = enclosure_view_get_type,
  .thumbnail = { 3, .moves = "A1 lay:Ac3", .random_steps = 100, .seed = 2 },
  .help = enclosure_help,
  .lesson = &enclosure_lesson,
  .judge = mallette_playouts_judge,
  .choose = choose,
  .n_levels = 3,
  .race_ms = 4500,
  .unit = MALLETTE_UNIT_CHANCE,
};

MALLETTE_EXPORT_GAME (game);
