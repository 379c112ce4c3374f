#include "sparring.h"

#include <stdio.h>

#include "bench.h"
#include "chess/peer.h"

#define USUAL_GAMES 200
#define MOVE_MS 100
#define OPENING_PLIES 6
#define OPENING_DEPTH 6
#define OPENING_NOISE 40
#define HOPELESS_PLIES 6

enum {
  OURS,
  THEIRS
};

ChessMove
sparring_search (const Chess *state, ChessPlan plan, MalletteRandom *random)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (1 << 16);
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .random = { mallette_random_next (random) } };

  return mallette_chess_engine_search (engine, &thought, &plan).line[0];
}

/* Sets @value if @line gives that of the best move. */
static void
read_value (const char *line, int *value)
{
  const char *pawns = strstr (line, " multipv 1 score cp ");
  const char *mate = strstr (line, " multipv 1 score mate ");

  if (pawns)
    *value = (int) g_ascii_strtoll (strstr (pawns, "cp") + strlen ("cp"), NULL, 10);
  else if (mate)
    *value = strstr (mate, "mate -") ? -CHESS_WIN : CHESS_WIN;
}

static ChessMove
ask (Peer *peer, const Chess *state, const char *history, int *value)
{
  static const MalletteRules rules = { CHESS_SHARED_RULES };

  peer_say (peer, "position startpos moves%s\ngo movetime %d\n", history, MOVE_MS);
  for (;;) {
    g_autofree char *line = peer_expect (peer, "");
    MalletteMove move;

    read_value (line, value);
    if (g_str_has_prefix (line, "bestmove ")) {
      char *word = g_strdelimit (line + strlen ("bestmove "), " ", '\0');

      g_assert_true (mallette_rules_read_move (&rules, state, word, &move));
      return move;
    }
  }
}

/* Returns our half-points. */
static int
play_game (const Sparring *self, Peer *peers, int opening, int our_side)
{
  const ChessPlan opening_plan = { .max_depth = OPENING_DEPTH, .noise = OPENING_NOISE };
  MalletteRandom random = mallette_random_new (opening, 0);
  g_autoptr (GString) history = g_string_new (NULL);
  int n_won = 0, n_lost = 0; /* the plies running for which it has seemed so */
  Chess state;

  mallette_chess_start (&state, self->laws);
  for (int i = OURS; i <= THEIRS; i++) {
    peer_say (&peers[i], "ucinewgame\nisready\n");
    g_free (peer_expect (&peers[i], "readyok"));
  }

  while (!state.outcome) {
    Peer *peer = &peers[state.board.side == our_side ? OURS : THEIRS];
    int value = 0;
    ChessMove move = state.ply < OPENING_PLIES ? sparring_search (&state, opening_plan, &random)
                                               : ask (peer, &state, history->str, &value);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    value = peer == &peers[OURS] ? value : -value;
    n_won = value >= self->hopeless ? n_won + 1 : 0;
    n_lost = value <= -self->hopeless ? n_lost + 1 : 0;
    if (self->hopeless && MAX (n_won, n_lost) == HOPELESS_PLIES)
      return n_won ? 2 : 0;

    mallette_chess_write_move (&state, move, word);
    g_string_append_printf (history, " %s", word);
    mallette_chess_apply (&state, move);
  }

  return mallette_chess_score (&state, our_side);
}

/* The two games of an opening are not independent, so the error is that of the pairs. */
static void
play_match (const Sparring *self, Peer *peers, int first_opening, int n_pairs)
{
  BenchMean percent = { 0 };
  int counts[3] = { 0 };

  for (int opening = first_opening; opening < first_opening + n_pairs; opening++) {
    int half_points = 0;

    for (int side = 0; side < 2; side++) {
      int score = play_game (self, peers, opening, side);

      counts[score]++;
      half_points += score;
      fputc ("-=+"[score], stderr);
    }
    bench_mean_add (&percent, 100.0 * half_points / 4);
  }
  fputc ('\n', stderr);

  bench_report (self->title, "50%", bench_mean_get (&percent) >= 50,
                "%.1f%% ± %.1f in %d games (+%d =%d -%d)", bench_mean_get (&percent),
                bench_mean_get_error (&percent), 2 * n_pairs, counts[2], counts[1], counts[0]);
}

int
sparring_main (const Sparring *self, int argc, char **argv)
{
  g_autofree char *cli = peer_find_cli (), *program = peer_find (self->program);
  gint64 n_games = USUAL_GAMES, first_opening = 0;
  Peer peers[2];

  if ((argc > 1 && !g_ascii_string_to_signed (argv[1], 10, 2, G_MAXINT16, &n_games, NULL)) ||
      (argc > 2 && !g_ascii_string_to_signed (argv[2], 10, 0, G_MAXINT16, &first_opening, NULL))) {
    fprintf (stderr, "Usage: %s [GAMES [FIRST_OPENING]]\n", argv[0]);
    return 2;
  }
  if (!program) {
    bench_report (self->title, "50%", FALSE, "%s is not installed", self->program);
    return 0;
  }

  g_setenv ("LD_PRELOAD", PROCESSOR_CLOCK, TRUE);
  peers[OURS] = peer_start (cli, "uci");
  peers[THEIRS] = peer_start (program, NULL);
  peer_say (&peers[OURS], "uci\nsetoption name UCI_Variant value %s\n", self->variant);
  peer_say (&peers[THEIRS], "uci\n%s", self->options);
  play_match (self, peers, (int) first_opening, (int) n_games / 2);
  peer_stop (&peers[OURS]);
  peer_stop (&peers[THEIRS]);

  return 0;
}
