/* Backgammon's speed and strength: bench-backgammon [GAMES [MATCHES]]
 *
 * Speed is in random single games a second of processor time. Strength is the expert's error rate
 * against itself, judged by GNU Backgammon at two plies: for its plays over GAMES one-point
 * matches, and for its cube over MATCHES matches to five points.
 */

#include <math.h>

#include "bench.h"
#include "tables/self-play.h"

#define SPEED_BATCHES 10
#define GAMES_PER_BATCH 2000
#define LEAST_SPEED 10000
#define JUDGED_GAMES 60
#define JUDGED_MATCHES 40
#define MOST_PLAY_ERROR 0.8
#define MOST_CUBE_ERROR 2
#define NODES 10000000   /* more than the expert ever uses */
#define QUICK_NODES 6000 /* for plays that are not judged: about one throw ahead */

static void
measure_speed (const char *what, const char *options)
{
  g_autoptr (MalletteMatch) start = testing_match ("backgammon", 2, options);
  const MalletteRules *rules = mallette_match_get_game (start)->rules;
  MalletteRandom random = mallette_random_new (1, 0);
  BenchMean speed = { 0 };
  MalletteState state;

  while (speed.n < SPEED_BATCHES) {
    double began = bench_get_seconds ();

    for (int i = 0; i < GAMES_PER_BATCH; i++) {
      memcpy (&state, mallette_match_get_state (start), rules->state_size);
      while (rules->actor (&state) != MALLETTE_NOBODY)
        rules->apply (&state, mallette_rules_random_move (rules, &state, &random));
    }
    bench_mean_add (&speed, GAMES_PER_BATCH / (bench_get_seconds () - began));
  }

  bench_report (what, "10000", bench_mean_get (&speed) >= LEAST_SPEED, "%.0f ± %.0f",
                bench_mean_get (&speed), bench_mean_get_error (&speed));
}

/* Adds up both players' columns of the first line that starts with @label, after @heading. */
static double
read_total (const char *statistics, const char *heading, const char *label)
{
  g_autofree char *pattern = g_strdup_printf (
    "^%s(?s:.*?)^%s +[-+]?([\\d.]+) +(?:\\(.*?\\) +)?[-+]?([\\d.]+)", heading, label);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;
  double total = 0;

  if (!g_regex_match (regex, statistics, 0, &found))
    g_error ("No line \"%s\" in: %s", label, statistics);

  for (int i = 1; i <= 2; i++) {
    g_autofree char *number = g_match_info_fetch (found, i);

    total += g_ascii_strtod (number, NULL);
  }

  return total;
}

typedef struct
{
  const char *what, *options;
  guint64 play_nodes;
  const char *settings;            /* of the analysis */
  const char *heading, *decisions; /* in its statistics */
  double most;
} Trial;

static void
measure_errors (const Trial *trial, int n_matches)
{
  g_autofree double *errors = g_new (double, n_matches);
  g_autofree double *counts = g_new (double, n_matches);
  g_autofree char *aim = g_strdup_printf ("at most %.1f", trial->most);
  double all_errors = 0, all_counts = 0, variance = 0, rate;
  int worst = 0;

  for (int i = 0; i < n_matches; i++) {
    g_autoptr (MalletteMatch) match = play_match_within (
      trial->options, (MallettePlayer){ MALLETTE_LEVEL_EXPERT, i + 1, NODES }, trial->play_nodes);
    g_autofree char *statistics = analyse_match (match, trial->settings);

    all_errors += errors[i] = 1000 *
                              read_total (statistics, trial->heading, "Error total EMG \\(MWC\\)");
    all_counts += counts[i] = read_total (statistics, trial->heading, trial->decisions);
    if (errors[i] > errors[worst])
      worst = i;
  }

  rate = all_errors / all_counts;
  for (int i = 0; i < n_matches; i++)
    variance += pow (errors[i] - counts[i] * rate, 2) * n_matches / (n_matches - 1);

  bench_report (
    trial->what, aim, rate <= trial->most,
    "%.2f ± %.2f over %.0f decisions of %d matches; %.0f in all with seed %d, the worst", rate,
    sqrt (variance) / all_counts, all_counts, n_matches, errors[worst], worst + 1);
}

int
main (int argc, char **argv)
{
  static const Trial plays = { "backgammon: expert's mEMG lost a play",
                               "rules=standard match=1",
                               NODES,
                               "",
                               "Chequerplay statistics",
                               "Unforced moves",
                               MOST_PLAY_ERROR };
  static const Trial cubes = { "backgammon: expert's mEMG lost a close cube",
                               "rules=standard match=5",
                               QUICK_NODES,
                               "set analysis moves off\n",
                               "Cube statistics",
                               "Close or actual cube decisions",
                               MOST_CUBE_ERROR };
  g_autofree char *gnubg = find_gnubg ();
  int n_games, n_matches;

  testing_init (&argc, &argv);
  n_games = argc > 1 ? g_ascii_strtoll (argv[1], NULL, 10) : JUDGED_GAMES;
  n_matches = argc > 2 ? g_ascii_strtoll (argv[2], NULL, 10) : JUDGED_MATCHES;

  measure_speed ("backgammon: random games a second, club", "rules=standard cube=off");
  measure_speed ("backgammon: random games a second, booklet", "rules=booklet cube=off");
  if (!gnubg)
    bench_report (plays.what, NULL, FALSE, "GNU Backgammon is not installed");
  if (gnubg && n_games > 1)
    measure_errors (&plays, n_games);
  if (gnubg && n_matches > 1)
    measure_errors (&cubes, n_matches);

  return 0;
}
