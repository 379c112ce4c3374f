#include "morris.h"

static const MalletteFamily family = { "morris", N_ ("Moulin et tuiles"), 60 };

static const MalletteSide sides[] = {
  { N_ ("Blancs"), MALLETTE_WHITE },
  { N_ ("Noirs"), MALLETTE_BLACK },
};

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("Un pion qui est dans un moulin ne peut jamais être pris.\n"
                             "On peut prendre dans un moulin quand il ne reste aucun autre pion.")),
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "morris",
  .name = N_ ("Moulin"),
  .summary = N_ ("Alignez trois pions pour prendre ceux de l’adversaire."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("jeu du moulin;marelle;mérelles;charret"),
  .family = &family,
  .kind = MALLETTE_KIND_STRATEGY,
  .flags = MALLETTE_GAME_CLOCKS,
  .minutes = 15,
  .age = 7,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 2),
  .sides = sides,
  .options = options,
  .rules = &morris_rules,
  .get_view_type = morris_view_get_type,
  .thumbnail = { .moves = "place:d2 place:f4 place:d6 place:b4 place:d5 place:d7 place:c5 place:g4 "
                          "place:e5 take:b4 place:a7 place:b2" },
  .help = morris_help,
  .lesson = &morris_lesson,
  .judge = morris_judge,
  .choose = morris_choose,
  .unit = MALLETTE_UNIT_CHANCE,
  .editor = &morris_editor,
};

MALLETTE_EXPORT_GAME (game);
