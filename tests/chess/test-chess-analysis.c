/* The analysis of chess: mates, known endings, and engines in other processes. */

#include "chess/common/player/endings.h"
#include "chess/common/rules/game.h"
#include "peer.h"
#include "players/mallette-engine.h"
#include "players/mallette-review.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define NODES 20000

static MalletteAnalysis
analyse (const char *position, guint64 nodes)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .position = position);
  MalletteAnalysis analysis = { MALLETTE_USUAL_CANDIDATES };

  mallette_analyst_run (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, nodes },
                        mallette_match_get_game (match), 2, mallette_match_get_state (match),
                        &analysis, NULL);

  return analysis;
}

static void
test_mates_are_counted_for_white (void)
{
  MalletteAnalysis wins = analyse ("r3k3/1r6/8/8/8/8/8/6K1 b - - 0 1", NODES);
  MalletteAnalysis hurried = analyse ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1);
  g_autofree char *value = mallette_analysis_write_value (&wins, 0, CHESS_BLACK);

  g_assert_cmpint (wins.candidates[0].decided_in, ==, 2);
  g_assert_cmpint (wins.candidates[0].n_moves, ==, 3);
  g_assert_cmpstr (value, ==, "#−2");
  g_assert_cmpint (hurried.n_candidates, ==, 3);
  g_assert_cmpint (hurried.candidates[0].decided_in, ==, 1);
}

static void
test_dead_draws (void)
{
  static const char *const drawn[] = {
    "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1",
    "8/8/8/4p3/4k3/8/4K3/8 b - - 0 1",
    "7k/8/8/7P/8/3B4/8/4K3 w - - 0 1",
    "8/8/8/p7/p2k4/8/4b3/3K4 w - - 0 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (drawn); i++)
    g_assert_cmpfloat (analyse (drawn[i], NODES).candidates[0].value, ==, 0.5);

  g_assert_cmpfloat (analyse ("8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", NODES).candidates[0].value, >,
                     0.8);
  g_assert_cmpfloat (analyse ("7k/8/8/7P/8/4B3/8/4K3 w - - 0 1", NODES).candidates[0].value, >,
                     0.7);
}

/* The published counts of won positions, with the pawn's side to move and with the other. */
static void
test_king_and_pawn_is_solved (void)
{
  guint wins[2] = { 0 };

  for (int code = 0; code < 64 * 64 * 48 * 2; code++) {
    int king = code & 63, prey = code >> 6 & 63, side = code >> 12 & 1, pawn = 8 + (code >> 13);
    ChessBoard board;

    if (king == prey || king == pawn || prey == pawn)
      continue;

    mallette_chess_board_clear (&board, 0);
    mallette_chess_board_put (&board, CHESS_PIECE (CHESS_WHITE, CHESS_KING), king);
    mallette_chess_board_put (&board, CHESS_PIECE (CHESS_WHITE, CHESS_PAWN), pawn);
    mallette_chess_board_put (&board, CHESS_PIECE (CHESS_BLACK, CHESS_KING), prey);
    board.side = side;
    wins[side] += chess_find_ending (&board) == CHESS_ENDING_WON;
  }

  g_assert_cmpuint (wins[CHESS_WHITE], ==, 124960);
  g_assert_cmpuint (wins[CHESS_BLACK], ==, 97604);
}

static void
test_review_rows (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("chess", .moves = "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7");
  g_autoptr (MalletteReview) review = mallette_review_new (
    match, &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, NODES }, NULL, NULL, NULL);
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (review);
  const MalletteVerdict *worst = &g_array_index (mistakes, MalletteVerdict, 0);
  g_autofree char *move = mallette_verdict_write_move (worst, match);
  g_autofree char *better = mallette_verdict_write_better (worst, match);

  g_assert_cmpstr (move, ==, "3… Nf6??");
  g_assert_true (g_regex_match_simple ("^Better: (g6|Qe7|Qf6) \\(.+\\)$", better, 0, 0));
  g_assert_cmpfloat (mallette_review_measure_accuracy (review, CHESS_BLACK), <, 0.75);
  g_assert_cmpfloat (mallette_review_measure_accuracy (review, CHESS_WHITE), >, 0.85);
}

typedef struct
{
  char *folder;
  MalletteEngine *engine;
} Stand;

static void
stand_clear (Stand *self)
{
  mallette_engine_unref (self->engine);
  testing_remove_tree (self->folder);
  g_free (self->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stand, stand_clear)

/* An engine that is a shell script, or that does not exist if @script is NULL. */
static Stand
stand_in (const char *script)
{
  char *folder = g_dir_make_tmp ("mallette-engine-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "an engine", NULL);
  g_autofree char *text = g_strconcat ("#!/bin/sh\n", script, NULL);

  if (script)
    g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));

  return (Stand){ folder, mallette_engine_new (path) };
}

#define ON_GO(deed)                                                                                \
  "while read -r word rest; do case $word in uci) echo uciok;; go) " deed ";; esac; done"

static gboolean
search (MalletteEngine *engine, MalletteAnalysis *analysis, int ms)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .moves = "f2f3 e7e5 g2g4");
  g_autofree char *position = mallette_engine_tell_position (match);

  return mallette_engine_search (engine,
                                 &(MalletteEngineQuestion){ mallette_match_get_game (match),
                                                            mallette_match_get_state (match),
                                                            position, ms },
                                 analysis, NULL);
}

static void
test_engine_analyses (void)
{
  g_autofree char *cli = peer_find_cli ();
  g_autofree char *script = g_strdup_printf ("exec '%s' uci", cli);
  g_auto (Stand) stand = stand_in (script);
  MalletteAnalysis analysis = { 2 };

  mallette_engine_set_patience (stand.engine, 120000);
  for (int i = 0; i < 2; i++) {
    g_assert_true (search (stand.engine, &analysis, 300));
    g_assert_cmpint (analysis.candidates[0].moves[0], ==, CHESS_MOVE (59, 31, 0));
    assert_contains (analysis.remark, "Mallette");
  }
  g_assert_null (mallette_engine_take_failure (stand.engine));
}

static void
test_engine_lines_are_checked (void)
{
  g_auto (Stand) stand = stand_in (
    ON_GO ("printf 'info depth 3 multipv 1 score mate 1 pv d8h4\\r\\n\\n"
           "info multipv 2 score cp -25 pv a7a6 a1a8 a6a5\\ninfo multipv 9 score cp 1 pv b7b6\\n"
           "info multipv 2 score cp 900 lowerbound pv b7b6\\nbestmove d8h4 ponder a2a3\\n'"));
  MalletteAnalysis analysis = { 3 };

  g_assert_true (search (stand.engine, &analysis, 60000));
  g_assert_cmpint (analysis.n_candidates, ==, 2);
  g_assert_cmpint (analysis.candidates[0].decided_in, ==, 1);
  g_assert_cmpfloat (analysis.candidates[1].lead, ==, -0.25);
  g_assert_cmpint (analysis.candidates[1].n_moves, ==, 1);
}

static void
test_failed_engine_is_given_up (void)
{
  static const struct
  {
    const char *script, *message;
    int patience_ms;
  } cases[] = {
    { NULL, "could not be started", 60000 },
    { "exit 1", "has stopped", 60000 },
    { ON_GO ("exit 1"), "has stopped", 60000 },
    { ON_GO ("echo bestmove a1a8"), "illegal move", 60000 },
    { ON_GO (":"), "does not answer", 50 },
    { "exec yes", "does not answer", 50 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Stand) stand = stand_in (cases[i].script);
    MalletteAnalysis analysis = { 1 };
    g_autofree char *failure = NULL;

    mallette_engine_set_patience (stand.engine, cases[i].patience_ms);
    g_assert_false (search (stand.engine, &analysis, 1));
    failure = mallette_engine_take_failure (stand.engine);
    assert_contains (failure, cases[i].message);
    g_assert_false (search (stand.engine, &analysis, 1));
    g_assert_null (mallette_engine_take_failure (stand.engine));
  }
}

/* The engine makes one odd move, and then dies. */
static void
test_expert_takes_over (void)
{
  g_auto (Stand) stand = stand_in (ON_GO ("echo bestmove h2h4; exit"));
  g_autoptr (MalletteMatch) match = testing_match ("chess");
  g_autoptr (MalletteReferee) referee = mallette_referee_new (match);
  g_autofree char *failure = NULL;

  mallette_match_set_seat (match, 0, NULL, MALLETTE_LEVEL_EXPERT);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_RANDOM);
  mallette_referee_set_manners (referee,
                                &(MalletteManners){ .max_nodes = 100, .engine = stand.engine });
  mallette_referee_start (referee);
  while (mallette_match_get_n_steps (match) < 3)
    g_main_context_iteration (NULL, TRUE);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_HUMAN);
  mallette_referee_stop (referee);

  failure = mallette_engine_take_failure (stand.engine);
  g_assert_cmpuint (mallette_match_get_step (match, 0).move, ==, CHESS_MOVE (15, 31, 0));
  assert_contains (failure, "Mallette takes over");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/chess/analysis/mates-are-counted-for-white", test_mates_are_counted_for_white);
  g_test_add_func ("/chess/analysis/dead-draws", test_dead_draws);
  g_test_add_func ("/chess/analysis/king-and-pawn-is-solved", test_king_and_pawn_is_solved);
  g_test_add_func ("/chess/analysis/review-rows", test_review_rows);
  g_test_add_func ("/chess/analysis/engine-analyses", test_engine_analyses);
  g_test_add_func ("/chess/analysis/engine-lines-are-checked", test_engine_lines_are_checked);
  g_test_add_func ("/chess/analysis/failed-engine-is-given-up", test_failed_engine_is_given_up);
  g_test_add_func ("/chess/analysis/expert-takes-over", test_expert_takes_over);

  return g_test_run ();
}
