/* Each level against the one below it, in every game that has choices.
 *
 * The higher level takes one seat and the lower level all the others. A sample is a round: the
 * same seed, so the same throws and cards, played once from each seat. A rung is met when the
 * higher level's share of the wins is two standard errors above a seat's fair share. It is
 * played until its time is up, or until that lead is too large to be the luck of an early stop. */

#include "bench.h"
#include "referee/mallette-referee.h"
#include "testing.h"

#define MIN_ROUNDS 5
#define SURE_ROUNDS 20
#define SURE_ERRORS 4

static struct
{
  int games;
  int nodes;
  double seconds;
  int n_seats;
  char *options;
  char *level;
} flags = { .games = 4000, .nodes = 5000, .seconds = 4 };

static int
count_seats (const MalletteGame *game)
{
  int n_seats = 2;

  if (mallette_game_allows_seats (game, flags.n_seats))
    return flags.n_seats;

  while (n_seats < MALLETTE_MAX_SEATS && !mallette_game_allows_seats (game, n_seats))
    n_seats++;

  return n_seats;
}

/* A game that has no choice by the booklet is measured by the club's rules. */
static const char *
get_options (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);

  return !flags.options && mallette_game_is_luck (game, &setup) ? "rules=standard" : flags.options;
}

/* The share of the win that goes to @seat. A draw is shared by all. */
static double
play_game (const MalletteGame *game, MalletteLevel low, MalletteLevel high, int seat, guint round)
{
  int n_seats = count_seats (game);
  g_autoptr (MalletteMatch) match = testing_match (game->id, n_seats, get_options (game));
  MalletteRandom random = mallette_random_new (round, seat);
  MalletteResult result;

  for (int i = 0; i < n_seats; i++)
    mallette_match_set_seat (match, i, NULL, i == seat ? high : low);

  mallette_match_get_facts (match)->seed = round;
  mallette_referee_play_out (match, &(MalletteManners){ .max_nodes = flags.nodes }, random);

  mallette_match_get_result (match, &result);
  if (result.winners == 0)
    return 1.0 / n_seats;

  return (double) (result.winners >> seat & 1) / __builtin_popcount (result.winners);
}

static gboolean
leads_by (const BenchMean *share, int n_seats, int n_errors)
{
  return bench_mean_get (share) - n_errors * bench_mean_get_error (share) > 1.0 / n_seats;
}

static void
measure_rung (const MalletteGame *game, MalletteLevel low, MalletteLevel high)
{
  int n_seats = count_seats (game);
  g_autofree char *what = g_strdup_printf (
    "%s: %s against %s", game->id, mallette_level_to_word (high), mallette_level_to_word (low));
  g_autofree char *aim = g_strdup_printf ("over %.0f%%", 100.0 / n_seats);
  double deadline = bench_get_seconds () + flags.seconds;
  BenchMean share = { 0 };
  double mean, error;

  while (share.n < MIN_ROUNDS ||
         ((int) share.n * n_seats < flags.games && bench_get_seconds () < deadline)) {
    double sum = 0;

    for (int seat = 0; seat < n_seats; seat++)
      sum += play_game (game, low, high, seat, share.n + 1);
    bench_mean_add (&share, sum / n_seats);
    if (share.n >= SURE_ROUNDS && leads_by (&share, n_seats, SURE_ERRORS))
      break;
  }

  mean = bench_mean_get (&share);
  error = bench_mean_get_error (&share);
  bench_report (what, aim, leads_by (&share, n_seats, 2), "%.1f%% ± %.1f of %u games", 100 * mean,
                100 * error, share.n * n_seats);
}

static void
measure (const MalletteGame *game)
{
  MalletteLevel low = MALLETTE_LEVEL_RANDOM;

  if (game->kind == MALLETTE_KIND_LUCK)
    return;

  for (MalletteLevel high = low + 1; high < MALLETTE_N_LEVELS; high++) {
    if (mallette_game_offers_level (game, high)) {
      if (!flags.level || g_str_equal (flags.level, mallette_level_to_word (high)))
        measure_rung (game, low, high);
      low = high;
    }
  }
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &flags.games, "The most games for a rung", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &flags.seconds, "The most processor time for a rung",
      "S" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &flags.nodes, "The budget of a move; 0 for the usual time",
      "N" },
    { "seats", 0, 0, G_OPTION_ARG_INT, &flags.n_seats, "The number of seats, if not the fewest",
      "N" },
    { "options", 0, 0, G_OPTION_ARG_STRING, &flags.options, "The game's options", "NAME=VALUE..." },
    { "level", 0, 0, G_OPTION_ARG_STRING, &flags.level, "Only the rung up to this level", "LEVEL" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
