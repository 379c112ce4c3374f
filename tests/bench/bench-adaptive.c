/* "At my level" against five players who never change.
 *
 * Each meets it afresh many times, plays ten games, and then ten more, which are counted. One such
 * sitting is a sample. */

#include <math.h>

#include "bench.h"
#include "duel.h"
#include "referee/people/mallette-follower.h"

#define SETTLING_GAMES 10
#define COUNTED_GAMES 10

static const struct
{
  const char *name;
  int strength;
} players[] = {
  { "strength 12", 12 }, { "a child", DUEL_CHILD }, { "casual", 50 },
  { "strength 62", 62 }, { "strong", 75 },
};

static const char *const usual_games[] = { "chess", "draughts", "morris", "backgammon", NULL };

static struct
{
  int sittings;
  int nodes;
  gboolean all;
} flags = { .sittings = 30, .nodes = 2000 };

static void
measure_player (const Duel *duel, const char *name, int strength)
{
  g_autofree char *what = g_strdup_printf ("%s: %s against adaptive", duel->game->id, name);
  BenchMean percent = { 0 }, settled = { 0 };
  int n_seats = duel->setup.n_seats;
  guint64 seed = 0;

  for (int sitting = 0; sitting < flags.sittings; sitting++) {
    MalletteFollower follower = mallette_follower_new (FALSE);
    double sum = 0;

    for (int game = 0; game < SETTLING_GAMES + COUNTED_GAMES; game++) {
      int faced = mallette_follower_get_strength (&follower);
      double share = duel_play (duel, strength, faced, (sitting + game) % n_seats, ++seed);

      if (game == SETTLING_GAMES)
        bench_mean_add (&settled, faced);
      if (game >= SETTLING_GAMES)
        sum += share;
      mallette_follower_add (&follower, faced, (share * n_seats - 1) / (n_seats - 1));
    }
    /* 50% is a fair share, at any number of seats. */
    bench_mean_add (&percent, 50 * n_seats * sum / COUNTED_GAMES);
  }

  bench_report (what, "40% to 60%", ABS (bench_mean_get (&percent) - 50) <= 10,
                "%.1f%% ± %.1f of %d games; strength %.0f after ten, deviation %.0f",
                bench_mean_get (&percent), bench_mean_get_error (&percent),
                flags.sittings * COUNTED_GAMES, bench_mean_get (&settled),
                bench_mean_get_error (&settled) * sqrt (settled.n));
}

static void
measure (const MalletteGame *game)
{
  Duel duel = duel_new (game, NULL, flags.nodes);

  if (duel.setup.n_seats < 2 || mallette_game_is_luck (game, &duel.setup) ||
      !(flags.all || g_strv_contains (usual_games, game->id)))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    measure_player (&duel, players[i].name, players[i].strength);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "sittings", 0, 0, G_OPTION_ARG_INT, &flags.sittings, "For each player", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &flags.nodes, "The budget of a move", "N" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &flags.all, "Not only the four usual games" },
    { NULL },
  };

  bench_for_games (argc, argv, entries, measure);

  return 0;
}
