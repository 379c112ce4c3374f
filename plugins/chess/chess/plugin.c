#include "chess.h"
#include "chess/common/player/engine.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("Le roque est interdit si la tour est attaquée.\n"
                             "Le roque reste permis si la tour est attaquée.")),
  { "draws", N_ ("Nulle automatique"),
    N_ ("La partie s’arrête d’elle-même quand elle tourne en rond."),
    MALLETTE_VALUES ({ "threefold", N_ ("3 répétitions ou 50 coups") },
                     { "fivefold", N_ ("5 répétitions ou 75 coups") }) },
  { NULL },
};

/* From bench-chess, at 100 ms a move. */
#define EXPERT_ELO 2597

/* From bench-chess-elo: see docs/figures.md. */
static const MalletteElo elo[] = {
  { 1, -845 }, { 12, -479 }, { 25, -269 }, { 31, -57 },  { 37, 149 },         { 43, 411 },
  { 50, 768 }, { 56, 1071 }, { 62, 1379 }, { 75, 1665 }, { 100, EXPERT_ELO },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  CHESS_SHARED_FACTS_WITH (MALLETTE_GAME_UCI),
  .id = "chess",
  .name = N_ ("Échecs"),
  .summary = N_ ("Le roi des jeux : manœuvrez votre armée et matez le roi adverse."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("échiquier;mat;chess"),
  .order = 0,
  .minutes = 25,
  .age = 8,
  .difficulty = 3,
  .sides = mallette_chess_sides,
  .options = options,
  .rules = &chess_rules,
  .get_view_type = chess_view_get_type,
  .thumbnail = { .moves = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b6 e1g1" },
  .help = chess_help,
  .lesson = &chess_lesson,
  .judge = mallette_chess_judge,
  .choose = mallette_chess_choose,
  .elo = elo,
  .analyse = mallette_chess_analyse,
  .review_nodes = 900000,
  .format = &mallette_chess_pgn,
  .other_formats = mallette_chess_other_formats,
  .command = &mallette_chess_uci,
};

MALLETTE_EXPORT_GAME (game);
