/* A child can win: the player of child.h against the beginner, in every game that has choices.
 *
 * It takes each seat in turn, on the same throws and cards. On a board it should get about half of
 * the points. With cards and at dice it should get no less. */

#include "bench.h"
#include "duel.h"

#define NODES 5000
#define MIN_ROUNDS 5

static struct
{
  int games;
  double seconds;
  int strength;
  int rival;
  char *options;
  gboolean show;
} flags = { .games = 1000,
            .seconds = 4,
            .strength = MALLETTE_STRENGTH_PER_LEVEL,
            .rival = DUEL_CHILD };

static gboolean
is_on_a_board (const MalletteGame *game)
{
  static const char *const families[] = { "enclosure", "ludo", "star", "tables", NULL };

  return game->kind == MALLETTE_KIND_STRATEGY || g_strv_contains (families, game->family->id);
}

static void
measure (const MalletteGame *game)
{
  Duel duel = duel_new (game, flags.options, NODES);
  g_autofree char *what = g_strdup_printf ("%s: a child against beginner", game->id);
  g_autoptr (GString) record = g_string_new (NULL);
  double deadline = bench_get_seconds () + flags.seconds;
  int n_seats = duel.setup.n_seats, n_won = 0, n_lost = 0;
  BenchMean percent = { 0 };

  if (n_seats < 2 || mallette_game_is_luck (game, &duel.setup))
    return;

  duel.record = flags.show ? record : NULL;
  while ((int) percent.n * n_seats < flags.games &&
         (percent.n < MIN_ROUNDS || bench_get_seconds () < deadline)) {
    double sum = 0;

    for (int seat = 0; seat < n_seats; seat++) {
      double share = duel_play (&duel, flags.rival, flags.strength, seat, percent.n + 1);

      sum += share;
      n_won += share > 1.0 / n_seats;
      n_lost += share == 0;
      if (flags.show)
        g_print ("The child scores %g in seat %d:%s\n", share, seat + 1, record->str);
      g_string_truncate (record, 0);
    }
    /* 50% is a fair share, at any number of seats. */
    bench_mean_add (&percent, 50 * sum);
  }

  bench_report (what, is_on_a_board (game) ? "40% to 60%" : "40% or more",
                bench_mean_get (&percent) >= 40 &&
                  (bench_mean_get (&percent) <= 60 || !is_on_a_board (game)),
                "%.1f%% ± %.1f of %u games (+%d -%d)", bench_mean_get (&percent),
                bench_mean_get_error (&percent), percent.n * n_seats, n_won, n_lost);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &flags.games, "The most games", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &flags.seconds, "The most processor time for a game",
      "S" },
    { "strength", 0, 0, G_OPTION_ARG_INT, &flags.strength, "In place of the beginner's 25", "N" },
    { "rival", 0, 0, G_OPTION_ARG_INT, &flags.rival, "A strength in place of the child", "N" },
    { "options", 0, 0, G_OPTION_ARG_STRING, &flags.options, "The game's options", "NAME=VALUE..." },
    { "show", 0, 0, G_OPTION_ARG_NONE, &flags.show, "Print the moves" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
