/* The computer player, on budgets of nodes, and its UCI face. */

#include "chess/common/player/engine.h"
#include "peer.h"
#include "players/mallette-review.h"
#include "testing.h"

#define NODES 30000

typedef struct
{
  const char *name, *game;
  MalletteExample example;
  const char *move;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "smothered-mate", "chess", { .position = "r6k/6pp/7N/8/8/1Q6/8/6K1 w" }, "b3g8" },
  { "fork", "chess", { .position = "q3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 30" }, "d5c7" },
  { "underpromotion", "chess", { .position = "8/2q1P1k1/8/8/8/8/5PP1/6K1 w - - 0 30" }, "e7e8n" },
  { "perpetual-check", "chess", { .position = "6k1/6p1/8/8/8/rq6/1r3PPP/4Q1K1 w - - 0 30" }, "e1e8" },
  { "gives-last-piece", "chess-giveaway", { .position = "7r/8/8/8/8/8/6K1/8 w" }, "g2h[123]" },
  { "places-to-mate", "chess-beehive",
    { .position = "3n2k1/5pp1/8/8/8/8/8/3R2K1 w - - 0 30", .moves = "d1d8" }, "place:h7" },
  { "strands-a-pawn", "chess-beehive", { .position = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 30", .moves = "e4d5" },
    "place:.1" },
  { "maharajah-mates", "chess-maharajah", { 0, "rules=standard", "8/8/8/8/8/7m/8/K7 b" }, "h3[abc]3" },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MalletteMatch) match = testing_match_new (self->game, &self->example);
  g_autofree char *move = testing_choose (match, MALLETTE_LEVEL_EXPERT, NODES);

  if (!g_regex_match_simple (self->move, move, 0, 0))
    g_assert_cmpstr (move, ==, self->move);
}

static void
test_mates_with_a_rook (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .position = "8/8/8/4k3/8/8/8/R3K3 w");

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY) {
    g_autofree char *move = testing_choose (match, MALLETTE_LEVEL_EXPERT, NODES / 3);

    testing_play (match, move);
  }
  g_assert_cmpint (testing_score (match, CHESS_WHITE), ==, 2);
}

static ChessFinding
search (const Chess *state, const ChessPlan *plan)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (1 << 18);
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves) };

  return mallette_chess_engine_search (engine, &thought, plan);
}

static void
test_kernels_agree (void)
{
  for (int giveaway = 0; giveaway < 2; giveaway++) {
    ChessFinding findings[2];
    Chess state;

    mallette_chess_start (&state, giveaway ? CHESS_ANTICHESS_LAWS : CHESS_FIDE_LAWS);
    for (int fast = 0; fast < 2; fast++) {
      mallette_chess_use_bit_instructions (fast);
      findings[fast] = search (&state, &(ChessPlan){ .max_depth = 9 });
    }
    g_assert_cmpuint (findings[0].nodes, ==, findings[1].nodes);
    g_assert_cmpint (findings[0].value, ==, findings[1].value);
  }
}

static void
test_judges_every_move (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .moves = "e2e4 e7e5 d1h5 b8c6 f1c4");
  const Chess *state = mallette_match_get_state (match);
  MalletteMove moves[CHESS_MAX_MOVES];
  double values[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .max_nodes = NODES };

  mallette_chess_judge (&thought, values);
  for (int i = 0; i < thought.n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    mallette_chess_write_move (state, moves[i], word);
    if (strcmp (word, "g8f6") == 0 || strcmp (word, "g7g6") == 0)
      g_assert_cmpfloat_with_epsilon (values[i], word[1] == '8' ? 0 : 0.5, 0.1);
  }
}

static void
test_review (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("chess", .moves = "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7");
  const MallettePlayer judge = { .level = MALLETTE_LEVEL_EXPERT, .max_nodes = NODES };
  MalletteReview *review = mallette_review_new (match, &judge, NULL, NULL, NULL);
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (review);
  char word[MALLETTE_MOVE_TEXT_SIZE];

  g_assert_cmpuint (mistakes->len, >, 0);
  mallette_chess_write_move (NULL, g_array_index (mistakes, MalletteVerdict, 0).move, word);
  g_assert_cmpstr (word, ==, "g8f6");
  mallette_review_free (review);
}

static void
test_threads (void)
{
  g_autoptr (MalletteMatch) match = testing_match_new ("chess", &cases[0].example);

  g_assert_cmpint (
    search (mallette_match_get_state (match), &(ChessPlan){ .max_depth = 10, .n_threads = 3 })
      .value,
    ==, CHESS_WIN - 3);
}

/* With the colours exchanged, a position is worth the same to the side to move. */
static void
test_evaluation_is_fair (void)
{
  for (guint seed = 0; seed < 60; seed++) {
    g_autoptr (MalletteMatch) match = testing_match (seed % 2 ? "chess" : "chess-giveaway",
                                                     .random_steps = 4 * seed, .seed = seed);
    const ChessWeight *weights = seed % 2 ? mallette_chess_weights
                                          : mallette_chess_giveaway_weights;
    const ChessBoard *board = &((const Chess *) mallette_match_get_state (match))->board;
    ChessBoard mirror;

    mallette_chess_board_clear (&mirror, board->laws);
    MALLETTE_FOR_EACH_BIT (square, chess_occupied (board))
      mallette_chess_board_put (&mirror, board->squares[square] ^ 1,
                                CHESS_RELATIVE (CHESS_BLACK, square));
    mallette_chess_board_complete (&mirror, !board->side,
                                   (board->rights >> 2 | board->rights << 2) & 15, CHESS_NO_SQUARE);
    g_assert_cmpint (mallette_chess_evaluate (&mirror, weights), ==,
                     mallette_chess_evaluate (board, weights));
    if (seed % 2)
      g_assert_cmpint (mallette_chess_evaluate_with_net (&mirror, mallette_chess_get_net ()), ==,
                       mallette_chess_evaluate_with_net (board, mallette_chess_get_net ()));
  }
}

static int
evaluate_afresh (const ChessBoard *board, const ChessWeight *weights)
{
  return mallette_chess_evaluate_with_net (board, mallette_chess_get_net ());
}

/* There are castlings, promotions, a capture en passant, and kings that change wings. */
static void
test_net_follows_moves (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "chess", .position = "r3k2r/pP3ppp/2n2n2/3pP3/8/2N2N2/PP3PpP/R3K2R w KQkq d6 0 20");
  const Chess *state = mallette_match_get_state (match);
  ChessFinding kept = search (state, &(ChessPlan){ .max_depth = 7 });
  ChessFinding fresh = search (state, &(ChessPlan){ .max_depth = 7, .evaluate = evaluate_afresh });

  g_assert_cmpuint (kept.nodes, ==, fresh.nodes);
  g_assert_cmpint (kept.value, ==, fresh.value);
}

static void
test_values_are_pawns (void)
{
  static const struct
  {
    const char *position;
    int least, most;
  } leads[] = {
    { CHESS_START, 0, 60 },
    { "rnbqkbnr/pppp1ppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b", -190, -50 },
    { "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", 250, 520 },
    { "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", 750, 1300 },
    { "8/5k2/8/6p1/8/3B4/5K2/8 w", -30, 0 }, /* a bishop cannot mate */
    { "7k/p7/8/7P/8/3B4/5K2/8 w", -30, 0 },  /* nor drive the king from that corner */
    { "8/5k2/4b3/8/8/3R4/5K2/8 w", 0, 60 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (leads); i++) {
    g_autoptr (MalletteMatch) match = testing_match ("chess", .position = leads[i].position);
    int value = evaluate_afresh (&((const Chess *) mallette_match_get_state (match))->board, NULL);

    g_assert_cmpint (value, >=, leads[i].least);
    g_assert_cmpint (value, <=, leads[i].most);
  }
}

/* White has passed over a mate in one. Going back to that position is no draw for Black. */
static void
test_one_repetition_is_no_draw (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "chess", .position = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", .moves = "a1b1 g8h8 b1a1");

  g_assert_cmpint (search (mallette_match_get_state (match), &(ChessPlan){ .max_depth = 4 }).value,
                   <, -300);
}

static void
assert_answer (Peer *peer, const char *commands, const char *prefix, const char *expected)
{
  g_autofree char *answer = NULL;

  peer_say (peer, "%s\n", commands);
  answer = peer_expect (peer, prefix);
  g_assert_cmpstr (answer, ==, expected);
}

static void
test_uci (void)
{
  g_autofree char *cli = peer_find_cli ();
  g_auto (Peer) peer = peer_start (cli, "uci");

  assert_answer (&peer, "uci", "id name ", "Mallette");
  assert_answer (&peer, "position startpos moves f2f3 e7e5 g2g4\ngo depth 3", "bestmove ", "d8h4");
  assert_answer (&peer, "go infinite searchmoves a7a6\nnonsense isready", "readyok", "");
  assert_answer (&peer, "stop", "bestmove ", "a7a6");
  assert_answer (&peer, "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo nodes 9", "bestmove ",
                 "0000");
  assert_answer (&peer, "position startpos moves e2e5", "info string illegal move: ", "e2e5");
  assert_answer (&peer, "go depth 1", "bestmove ", "0000");
  assert_answer (&peer, "position fen 4k2r/8/8/8/8/8/8/R3K2R w KQ - 0 1 moves e1g1\ngo perft 1",
                 "Nodes searched: ", "12");
  assert_answer (&peer,
                 "setoption name UCI_Variant value antichess\nposition startpos moves e2e3 "
                 "b7b5\ngo wtime 1000 btime 1000",
                 "bestmove ", "f1b5");
}

static void
test_uci_always_answers (void)
{
  g_autofree char *cli = peer_find_cli ();
  g_auto (Peer) peer = peer_start (cli, "uci");

  assert_answer (&peer, "go perft 20\nisready", "readyok", "");
  assert_answer (&peer, "stop", "info string ", "perft stopped");
  assert_answer (&peer, "go perft 5", "Nodes searched: ", "4865609");
  assert_answer (&peer, "go depth 99 searchmoves a2a3 a2a3\nposition startpos moves e2e4\nisready",
                 "readyok", "");
  assert_answer (&peer, "stop", "bestmove ", "a2a3");
  assert_answer (&peer, "go depth 1 searchmoves a7a6", "bestmove ", "a7a6");
  /* The peer's `quit` must end both. */
  peer_say (&peer, "go perft 20\ngo depth 99\n");
}

static void
test_uci_analysis (void)
{
  g_autofree char *cli = peer_find_cli ();
  g_auto (Peer) peer = peer_start (cli, "uci");
  g_autofree char *first = NULL, *second = NULL, *third = NULL;

  assert_answer (&peer, "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1",
                 "info depth 0 score ", "mate 0");
  assert_answer (&peer, "position fen k7/2Q5/8/8/8/8/8/K7 b\ngo depth 1", "info depth 0 score ",
                 "cp 0");

  peer_say (&peer, "setoption name multipv value 3\n"
                   "position fen 6k1/5ppp/8/8/7q/5N2/5PPP/R5K1 w\ngo depth 6\n");
  first = peer_expect (&peer, "info depth 6 multipv 1 score ");
  second = peer_expect (&peer, "info depth 6 multipv 2 score ");
  third = peer_expect (&peer, "info depth 6 multipv 3 score cp ");
  g_assert_true (g_pattern_match_simple ("mate * pv a1a8*", first));
  assert_contains (second, " pv f3h4");
  g_assert_true (!strstr (third, " pv a1a8") && !strstr (third, " pv f3h4"));
  assert_answer (&peer, "", "bestmove ", "a1a8");

  assert_answer (&peer,
                 "setoption name UCI_Variant value AntiChess\n"
                 "position startpos moves e2e3 b7b5\ngo perft 1",
                 "Nodes searched: ", "1");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/engine/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/engine/mates-with-a-rook", test_mates_with_a_rook);
  g_test_add_func ("/engine/kernels-agree", test_kernels_agree);
  g_test_add_func ("/engine/judges-every-move", test_judges_every_move);
  g_test_add_func ("/engine/review", test_review);
  g_test_add_func ("/engine/threads", test_threads);
  g_test_add_func ("/engine/evaluation-is-fair", test_evaluation_is_fair);
  g_test_add_func ("/engine/net-follows-moves", test_net_follows_moves);
  g_test_add_func ("/engine/values-are-pawns", test_values_are_pawns);
  g_test_add_func ("/engine/one-repetition-is-no-draw", test_one_repetition_is_no_draw);
  g_test_add_func ("/engine/uci", test_uci);
  g_test_add_func ("/engine/uci-always-answers", test_uci_always_answers);
  g_test_add_func ("/engine/uci-analysis", test_uci_analysis);

  return g_test_run ();
}
