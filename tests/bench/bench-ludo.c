/* The expert against a random player, and whether the odds that hints give come true. */

#include "bench.h"
#include "ludo/common/ludo.h"
#include "testing.h"

#define N_GAMES 1000
#define AIM 0.85
#define FAVOURITE 0.6 /* the least odds of the positions that are checked */
#define TOLERANCE 0.05

typedef struct
{
  BenchMean odds; /* given to the first favourite of each game that has a pawn settled */
  BenchMean wins; /* of that favourite */
} Forecasts;

/* Plays game number @seed, and returns its winners. */
static guint
play (const MalletteGame *game,
      int n_seats,
      const MalletteLevel *levels,
      guint seed,
      Forecasts *forecasts)
{
  MalletteRandom random = mallette_random_new (seed, 0);
  int favourite = -1, n_settled = 0;
  MalletteLudo state;
  guint winners;

  mallette_rules_start (game->rules, &(MalletteSetup){ n_seats }, &state);
  for (int seat; (seat = game->rules->actor (&state)) != MALLETTE_NOBODY;) {
    MalletteChoice choice = { mallette_rules_random_move (game->rules, &state, &random) };

    if (seat >= 0) {
      choice = mallette_player_choose (&(MallettePlayer){ levels[seat],
                                                          mallette_random_next (&random),
                                                          .advises = forecasts != NULL },
                                       game, n_seats, &state, NULL);
      n_settled = mallette_ludo_count_settled (&state, seat);
    }
    if (forecasts && favourite < 0 && n_settled > 0 && choice.value >= FAVOURITE) {
      favourite = seat;
      bench_mean_add (&forecasts->odds, choice.value);
    }
    game->rules->apply (&state, choice.move);
  }

  winners = mallette_rules_winners (game->rules, &state, n_seats);
  if (favourite >= 0)
    bench_mean_add (&forecasts->wins, winners ? winners >> favourite & 1 : 0.5);

  return winners;
}

static void
measure_strength (void)
{
  BenchMean wins = { 0 };

  for (int i = 0; i < N_GAMES; i++) {
    MalletteLevel levels[] = { MALLETTE_LEVEL_RANDOM, MALLETTE_LEVEL_RANDOM };

    levels[i % 2] = MALLETTE_LEVEL_EXPERT;
    bench_mean_add (&wins, play (testing_get_game ("ludo"), 2, levels, i, NULL) >> i % 2 & 1);
  }

  bench_report ("ludo: expert against random", "85%", bench_mean_get (&wins) >= AIM,
                "%.1f%% ± %.1f of %u games", 100 * bench_mean_get (&wins),
                100 * bench_mean_get_error (&wins), wins.n);
}

static void
measure_odds (const char *id)
{
  static const MalletteLevel levels[] = { MALLETTE_LEVEL_STRONG, MALLETTE_LEVEL_STRONG,
                                          MALLETTE_LEVEL_STRONG, MALLETTE_LEVEL_STRONG };
  const MalletteGame *game = testing_get_game (id);
  g_autofree char *what = g_strdup_printf ("%s: games won by the hint's favourite", id);
  g_autofree char *aim = NULL;
  Forecasts forecasts = { 0 };
  double odds, wins;

  for (int i = 0; i < N_GAMES; i++)
    play (game, mallette_game_allows_seats (game, 2) ? 2 : LUDO_N_COLOURS, levels, i, &forecasts);

  odds = bench_mean_get (&forecasts.odds);
  wins = bench_mean_get (&forecasts.wins);
  aim = g_strdup_printf ("%.0f%% as foretold, give or take %.0f", 100 * odds, 100 * TOLERANCE);
  bench_report (what, aim, ABS (wins - odds) <= TOLERANCE, "%.1f%% ± %.1f of %u games", 100 * wins,
                100 * bench_mean_get_error (&forecasts.wins), forecasts.wins.n);
}

int
main (int argc, char **argv)
{
  static const char *const ids[] = { "ludo",           "ludo-teams", "ludo-chain",  "ludo-jump",
                                     "ludo-scattered", "ludo-cents", "ludo-doubles" };

  testing_init (&argc, &argv);
  measure_strength ();
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    measure_odds (ids[i]);

  return 0;
}
