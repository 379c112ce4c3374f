#include "plain.h"

static const MalletteOption options[] = {
  LUDO_HORSES_OPTION,
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("Tous les chevaux attendent un 6 au pré, et il faut tomber juste dans la maison.\n"
        "Un cheval part déjà sorti, on a trois essais pour un 6, et l’on avance librement dans la "
        "maison.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_LUDO_GAME,
  .id = "ludo",
  .name = N_ ("Petits chevaux"),
  .summary = N_ ("Sortez vos chevaux du pré et menez-les à la maison sans vous faire prendre."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("ludo;petit cheval;dada;jeu de dada;t’en fais pas"),
  .order = 0,
  .minutes = 20,
  .age = 5,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 4),
  .options = options,
  .rules = &ludo_rules,
  .get_view_type = ludo_view_get_type,
  .thumbnail = { .random_steps = 260, .seed = 2 },
  .help = ludo_help,
  .lesson = &ludo_lesson,
};

MALLETTE_EXPORT_GAME (game);
