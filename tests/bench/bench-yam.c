/* Yam's expert: bench-yam [GAMES]
 *
 * Alone, its mean score over GAMES games should be the best that there is. Against others it plays
 * to win: each game is also played by two seats, and the expert takes each over in turn for the
 * last three turns, on the same dice, against a seat that goes on playing for the best mean.
 */

#include <math.h>

#include "bench.h"
#include "testing.h"
#include "yam/yam/yam.h"

#define GAMES 2000
#define N_BOXES 13
#define LAST_TURNS 3

static MalletteMove
choose (const MalletteGame *game, const Yam *state)
{
  MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, .max_nodes = 1 };

  return mallette_player_choose (&expert, game, state->n_seats, state, NULL).move;
}

/* The move that the seat to act would make if it played alone. */
static MalletteMove
choose_alone (const MalletteGame *game, Yam state)
{
  state.sheets[0] = state.sheets[state.mover];
  state.mover = 0;
  state.n_seats = 1;

  return choose (game, &state);
}

/* Plays up to @n_turns turns, in which only the seat @fighter looks at the other sheets. Each turn
 * has dice of its own, so that one choice does not change the luck of the next turns. */
static void
play (const MalletteGame *game, Yam *state, guint seed, int n_turns, int fighter)
{
  for (int turn = 0; turn < n_turns && state->phase != YAM_OVER; turn++) {
    MalletteRandom dice = mallette_random_new (seed, turn);
    MalletteMove move;

    do {
      if (game->rules->actor (state) == MALLETTE_CHANCE)
        move = mallette_rules_random_move (game->rules, state, &dice);
      else
        move = state->mover == fighter ? choose (game, state) : choose_alone (game, *state);
      game->rules->apply (state, move);
    } while (YAM_VERB (move) != YAM_SCORE && state->phase != YAM_OVER);
  }
}

static void
measure_mean (const char *what, const char *options, double best, guint n_games)
{
  g_autoptr (MalletteMatch) start = testing_match ("yam", 1, options);
  g_autofree char *aim = g_strdup_printf ("%.2f, within two errors", best);
  const MalletteGame *game = mallette_match_get_game (start);
  BenchMean score = { 0 };

  while (score.n < n_games) {
    Yam state = *(const Yam *) mallette_match_get_state (start);

    play (game, &state, score.n, N_BOXES, 0);
    bench_mean_add (&score, game->rules->score (&state, 0));
  }

  bench_report (
    what, aim, fabs (bench_mean_get (&score) - best) <= 2 * bench_mean_get_error (&score),
    "%.2f ± %.2f over %u games", bench_mean_get (&score), bench_mean_get_error (&score), score.n);
}

static void
measure_endgame (guint n_games)
{
  g_autoptr (MalletteMatch) start = testing_match ("yam", 2);
  const MalletteGame *game = mallette_match_get_game (start);
  BenchMean share = { 0 };

  while (share.n < n_games) {
    Yam state = *(const Yam *) mallette_match_get_state (start);
    double wins = 0;

    play (game, &state, 2 * share.n, 2 * (N_BOXES - LAST_TURNS), MALLETTE_NOBODY);
    for (int fighter = 0; fighter < 2; fighter++) {
      Yam end = state;

      play (game, &end, 2 * share.n + 1, G_MAXINT, fighter);
      wins += end.leaders >> fighter & 1;
    }
    bench_mean_add (&share, wins / 2);
  }

  bench_report ("yam: playing to win against playing for the mean", NULL, TRUE,
                "%.2f%% ± %.2f of %u pairs of games", 100 * bench_mean_get (&share),
                100 * bench_mean_get_error (&share), share.n);
}

int
main (int argc, char **argv)
{
  guint n_games;

  testing_init (&argc, &argv);
  n_games = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : GAMES;

  measure_mean ("yam: expert's mean score, booklet", "rules=booklet", 192.93, n_games);
  measure_mean ("yam: expert's mean score, club", "rules=standard", 245.87, n_games);
  measure_endgame (n_games);

  return 0;
}
