/* Chinese checkers: the expert against a random player, and six computers of each level, which
 * must move fast and bring every marble out of its camp. */

#include "bench.h"
#include "star/chinese-checkers/chinese-checkers.h"
#include "testing.h"

#define N_DUELS 100
#define DUELS_TO_WIN 99
#define GAMES_A_LEVEL 25
#define MAX_MOVE_SECONDS 1

static double longest_move;

static ChineseCheckers
play (int n_seats, const MalletteLevel *levels, guint seed)
{
  const MalletteGame *game = testing_get_game ("chinese-checkers");
  MalletteRandom random = mallette_random_new (seed, 0);
  ChineseCheckers state;

  mallette_rules_start (game->rules, &(MalletteSetup){ n_seats }, &state);
  while (!state.star.over) {
    MallettePlayer player = { levels[state.star.mover], mallette_random_next (&random) };
    double start = bench_get_seconds (), took;

    game->rules->apply (&state, mallette_player_choose (&player, game, n_seats, &state, NULL).move);
    took = bench_get_seconds () - start;
    longest_move = MAX (longest_move, took);
  }

  return state;
}

static gboolean
has_marble_at_home (const MalletteStar *star)
{
  for (int seat = 0; seat < star->n_seats; seat++) {
    int tip = mallette_star_tip (mallette_star_point (star->n_seats, seat));

    for (int peg = 0; peg < star->n_pegs[seat]; peg++) {
      if (mallette_star_distance (star->pegs[seat][peg], tip) <= star->depth)
        return TRUE;
    }
  }

  return FALSE;
}

static void
measure_duels (void)
{
  const MalletteRules *rules = testing_get_game ("chinese-checkers")->rules;
  int n_wins = 0;

  for (int i = 0; i < N_DUELS; i++) {
    MalletteLevel levels[] = { MALLETTE_LEVEL_RANDOM, MALLETTE_LEVEL_RANDOM };
    ChineseCheckers end;

    levels[i % 2] = MALLETTE_LEVEL_EXPERT;
    end = play (2, levels, i);
    n_wins += rules->winners (&end) == 1u << i % 2;
  }

  bench_report ("chinese-checkers: expert against random", "99 of 100", n_wins >= DUELS_TO_WIN,
                "%d of %d games", n_wins, N_DUELS);
}

static void
measure_six_seats (MalletteLevel level)
{
  const MalletteLevel levels[] = { level, level, level, level, level, level };
  g_autofree char *what = g_strdup_printf (
    "chinese-checkers: six at %s, games that end with a marble at home",
    mallette_level_to_word (level));
  int n_spoilt = 0;

  for (int i = 0; i < GAMES_A_LEVEL; i++) {
    ChineseCheckers end = play (G_N_ELEMENTS (levels), levels, i);

    n_spoilt += has_marble_at_home (&end.star);
  }

  bench_report (what, "none", n_spoilt == 0, "%d of %d", n_spoilt, GAMES_A_LEVEL);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  measure_duels ();

  longest_move = 0;
  for (MalletteLevel level = MALLETTE_LEVEL_BEGINNER; level < MALLETTE_N_LEVELS; level++)
    measure_six_seats (level);
  bench_report ("chinese-checkers: longest move at six seats", "1 s",
                longest_move < MAX_MOVE_SECONDS, "%.0f ms", 1000 * longest_move);

  return 0;
}
