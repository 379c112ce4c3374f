/* bench-chess-elo [GAMES]: the ratings of the weaker strengths, for the table in plugin.c.
 *
 * Those that Stockfish can be held down to meet it at a UCI_Elo near their own. It then settles on
 * its move at a small depth, which its budget in nodes is enough to reach. Each of the others meets
 * the one above it, so their errors add up. */

#include <math.h>

#include "bench.h"
#include "chess/peer.h"
#include "duel.h"
#include "testing.h"

#define USUAL_GAMES 100
#define CHAINED_GAMES_FACTOR 4 /* they cost little */

static const struct
{
  int strength;
  int stockfish; /* its UCI_Elo; 0 to meet the strength of the row above */
  int nodes;     /* Stockfish's */
} rungs[] = {
  { 75, 1800, 12000 },
  { 62, 1400, 5000 },
  { 56 },
  { 50 },
  { 43 },
  { 37 },
  { 31 },
  { 25 },
  { 12 },
  { 1 },
};

static MalletteMove
ask (Peer *peer, MalletteMatch *match, const char *words, int nodes)
{
  g_autofree char *answer = NULL;
  MalletteMove move;

  peer_say (peer, "position startpos moves%s\ngo nodes %d\n", words, nodes);
  answer = peer_expect (peer, "bestmove ");
  g_assert_true (mallette_match_read_word (match, g_strdelimit (answer, " ", '\0'), &move, NULL));

  return move;
}

static double
meet_stockfish (Peer *peer, int rung, int number)
{
  g_autoptr (MalletteMatch) match = testing_match ("chess", .options = "rules=standard");
  const MalletteGame *game = mallette_match_get_game (match);
  MalletteRandom random = mallette_random_new (number, rung);
  g_autoptr (GString) words = g_string_new (NULL);
  int actor;

  peer_say (peer, "setoption name UCI_Elo value %d\nucinewgame\n", rungs[rung].stockfish);
  while ((actor = mallette_match_get_actor (match)) != MALLETTE_NOBODY) {
    MalletteLevel level = mallette_strength_draw_level (rungs[rung].strength, &random);
    MallettePlayer player = { level, mallette_random_next (&random) };
    gconstpointer state = mallette_match_get_state (match);
    MalletteMove move = actor == number % 2
                          ? mallette_player_choose (&player, game, 2, state, NULL).move
                          : ask (peer, match, words->str, rungs[rung].nodes);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    game->rules->write_move (state, move, word);
    g_string_append_printf (words, " %s", word);
    mallette_match_play (match, move);
  }

  return mallette_match_get_fate (match, number % 2) / (double) MALLETTE_FATE_WON;
}

static void
measure (Peer *peer, int n_games)
{
  Duel duel = duel_new (testing_get_game ("chess"), "rules=standard", 0);
  double elo = 0, error = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rungs); i++) {
    g_autofree char *what = g_strdup_printf ("Chess: the Elo of strength %d", rungs[i].strength);
    int stockfish = rungs[i].stockfish, rival = stockfish ? stockfish : rungs[i - 1].strength;
    BenchMean points = { 0 };
    double share;

    for (int game = 0; game < n_games * (stockfish ? 1 : CHAINED_GAMES_FACTOR); game++)
      bench_mean_add (&points, stockfish
                                 ? meet_stockfish (peer, i, game)
                                 : duel_play (&duel, rungs[i].strength, rival, game % 2, game));

    share = bench_mean_get (&points);
    elo = (stockfish ? stockfish : elo) + 400 * log10 (share / (1 - share));
    error = hypot (stockfish ? 0 : error,
                   400 / G_LN10 * bench_mean_get_error (&points) / (share * (1 - share)));
    bench_report (what, NULL, TRUE, "%.0f ± %.0f; %.1f%% of %u games against %s %d", elo, error,
                  100 * share, points.n, stockfish ? "Stockfish at" : "strength", rival);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *program = peer_find ("stockfish");
  gint64 n_games = USUAL_GAMES;
  Peer peer;

  if (argc > 1 && !g_ascii_string_to_signed (argv[1], 10, 2, G_MAXINT16, &n_games, NULL)) {
    g_printerr ("Usage: %s [GAMES]\n", argv[0]);
    return 2;
  }
  if (!program) {
    bench_report ("Chess: the Elo of the levels", "measured", FALSE, "stockfish is not installed");
    return 0;
  }

  peer = peer_start (program, NULL);
  peer_say (&peer,
            "uci\nsetoption name Hash value 1\nsetoption name UCI_LimitStrength value true\n");
  measure (&peer, (int) n_games);
  peer_stop (&peer);

  return 0;
}
