/* Matches of the expert against other engines, and of the beginner against a greedy player:
 *
 *   bench-chess-strength [chess|antichess|beginner [GAMES [OUR_NODES THEIR_NODES]]]
 *
 * Engines get 100 ms a move and one thread. Each opening is played with both colours, and every
 * game to its end, with our rules as the referee. On a busy machine a clock measures nothing:
 * give each engine instead the nodes that it searches in 100 ms of processor time. */

#include <math.h>
#include <stdio.h>

#include "chess/common/engine.h"
#include "peer.h"

#define USUAL_GAMES 200
#define OPENING_PLIES 6
#define OPENING_NOISE 40

typedef struct
{
  const char *name, *title;
  const char *program; /* NULL for the greedy player */
  const char *variant, *options;
} Row;

static const Row rows[] = {
  { "chess", "expert against Stockfish at UCI_Elo 2400", "stockfish", "chess",
    "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2400\n" },
  { "antichess", "expert against Fairy-Stockfish at skill 10", "fairy-stockfish", "antichess",
    "setoption name UCI_Variant value antichess\nsetoption name Skill Level value 10\n" },
  { "beginner", "beginner against two plies of material", NULL, "chess" },
};

/* What follows "go", for our engine and for the other. */
static char limits[2][32] = { "movetime 100", "movetime 100" };

static ChessMove
search (const Chess *state, ChessPlan plan, MalletteRandom *random)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (1 << 16);
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .random = { mallette_random_next (random) } };

  return mallette_chess_engine_search (engine, &thought, &plan).line[0];
}

/* The material that the side to move can be sure of within @depth plies. */
static int
count_ahead (const Chess *state, int depth)
{
  MalletteMove moves[CHESS_MAX_MOVES];
  int best = -CHESS_WIN;

  if (state->outcome)
    return state->outcome == CHESS_CHECKMATE ? -CHESS_WIN : 0;
  if (depth == 0)
    return (state->board.side ? -1 : 1) * mallette_chess_count_material (&state->board);

  for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--) {
    Chess next = *state;
    int value;

    mallette_chess_apply (&next, moves[i]);
    value = -count_ahead (&next, depth - 1);
    best = MAX (best, value);
  }

  return best;
}

static ChessMove
choose_greedily (const Chess *state, MalletteRandom *random)
{
  MalletteMove moves[CHESS_MAX_MOVES], choice = CHESS_NO_MOVE;
  double best = -G_MAXDOUBLE;

  for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--) {
    Chess next = *state;
    double value;

    mallette_chess_apply (&next, moves[i]);
    value = mallette_random_unit (random) - count_ahead (&next, 1);
    choice = value > best ? moves[i] : choice;
    best = MAX (best, value);
  }

  return choice;
}

static ChessMove
ask (Peer *peer, const Chess *state, const char *history, const char *limit)
{
  static const MalletteRules rules = { CHESS_SHARED_RULES };
  g_autofree char *answer = NULL;
  MalletteMove move;

  peer_say (peer, "position startpos moves%s\ngo %s\n", history, limit);
  answer = peer_expect (peer, "bestmove ");
  g_assert_true (mallette_rules_read_move (&rules, state, g_strdelimit (answer, " ", '\0'), &move));

  return move;
}

/* Returns our half-points. @peers is ours then the other, or NULL for the beginner's match. */
static int
play_game (const Row *row, Peer *peers, int number)
{
  MalletteRandom opening = mallette_random_new (number / 2, 0),
                 random = mallette_random_new (number, 1);
  g_autoptr (GString) history = g_string_new (NULL);
  int our_side = number % 2;
  Chess state;

  mallette_chess_start (&state, strcmp (row->variant, "chess") == 0
                                  ? (ChessLaws){ .dead = CHESS_DEAD_NO_MATE }
                                  : CHESS_ANTICHESS_LAWS);
  for (int i = 0; peers && i < 2; i++) {
    peer_say (&peers[i], "ucinewgame\nisready\n");
    g_free (peer_expect (&peers[i], "readyok"));
  }

  while (!state.outcome) {
    gboolean ours = state.board.side == our_side;
    char word[MALLETTE_MOVE_TEXT_SIZE];
    ChessMove move;

    if (!peers)
      move = ours ? search (&state, mallette_chess_plan_level (&state, MALLETTE_LEVEL_BEGINNER),
                            &random)
                  : choose_greedily (&state, &random);
    else if (state.ply < OPENING_PLIES)
      move = search (&state, (ChessPlan){ .max_depth = 6, .noise = OPENING_NOISE }, &opening);
    else
      move = ask (&peers[!ours], &state, history->str, limits[!ours]);

    mallette_chess_write_move (&state, move, word);
    g_string_append_printf (history, " %s", word);
    mallette_chess_apply (&state, move);
  }

  return mallette_chess_score (&state, our_side);
}

static void
play_match (const Row *row, Peer *peers, int n_games)
{
  int counts[3] = { 0 };
  double mean, variance;

  for (int number = 0; number < n_games; number++) {
    int score = play_game (row, peers, number);

    counts[score]++;
    fputc ("-=+"[score], stderr);
  }
  fputc ('\n', stderr);

  mean = (counts[2] + 0.5 * counts[1]) / n_games;
  variance = (counts[2] + 0.25 * counts[1]) / n_games - mean * mean;
  printf ("%s: %s: +%d =%d -%d, %.0f%% ± %.0f (95%%)\n", row->name, row->title, counts[2],
          counts[1], counts[0], 100 * mean, 196 * sqrt (variance / n_games));
}

static void
run_row (const Row *row, int n_games)
{
  g_autofree char *cli = peer_find_cli (),
                  *program = row->program ? peer_find (row->program) : NULL;
  Peer peers[2];

  if (!row->program) {
    play_match (row, NULL, n_games);
  } else if (!program) {
    printf ("%s: skipped, %s is not installed\n", row->name, row->program);
  } else {
    peers[0] = peer_start (cli, "uci");
    peers[1] = peer_start (program, NULL);
    peer_say (&peers[0], "uci\nsetoption name UCI_Variant value %s\n", row->variant);
    peer_say (&peers[1], "uci\n%s", row->options);
    play_match (row, peers, n_games);
    peer_stop (&peers[0]);
    peer_stop (&peers[1]);
  }
}

int
main (int argc, char **argv)
{
  int n_games = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : USUAL_GAMES, n_rows = 0;

  for (int i = 0; i < 2 && argc > 4; i++)
    g_snprintf (limits[i], sizeof limits[i], "nodes %s", argv[3 + i]);

  for (guint i = 0; i < G_N_ELEMENTS (rows) && n_games > 0; i++) {
    if (argc < 2 || strcmp (argv[1], rows[i].name) == 0) {
      run_row (&rows[i], n_games);
      n_rows++;
    }
  }
  if (n_rows == 0)
    fprintf (stderr,
             "Usage: bench-chess-strength [chess|antichess|beginner [GAMES [NODES NODES]]]\n");

  return n_rows > 0 ? 0 : 2;
}
