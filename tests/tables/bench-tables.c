/* Backgammon's speed and strength: bench-tables [GAMES]
 *
 * Speed is in random single games a second of processor time. Strength is the expert's error rate
 * over GAMES one-point matches against itself, judged by GNU Backgammon at 2 plies.
 */

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "core/mallette-format.h"
#include "gnubg.h"
#include "testing.h"

#define RANDOM_GAMES 20000
#define JUDGED_GAMES 20
#define NODES 10000000 /* more than the expert ever uses */

static void
measure_speed (const char *options)
{
  g_autoptr (MalletteMatch) start = testing_match ("backgammon", 2, options);
  const MalletteRules *rules = mallette_match_get_game (start)->rules;
  MalletteRandom random = mallette_random_new (1, 0);
  clock_t began = clock ();
  guint64 n_steps = 0;
  MalletteState state;

  for (int i = 0; i < RANDOM_GAMES; i++) {
    memcpy (&state, mallette_match_get_state (start), rules->state_size);
    for (; rules->actor (&state) != MALLETTE_NOBODY; n_steps++)
      rules->apply (&state, mallette_rules_random_move (rules, &state, &random));
  }

  printf ("backgammon, %s: %.0f random games a second, of %.0f steps (aim: 10000)\n", options,
          (double) RANDOM_GAMES * CLOCKS_PER_SEC / (clock () - began),
          (double) n_steps / RANDOM_GAMES);
}

static char *
play_game (guint seed)
{
  g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, "rules=standard match=1");
  MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, seed, NODES };

  mallette_match_get_facts (match)->seed = seed;
  for (int actor; (actor = mallette_match_get_actor (match)) != MALLETTE_NOBODY;)
    mallette_match_play (match,
                         actor == MALLETTE_CHANCE
                           ? mallette_match_draw_chance (match)
                           : mallette_player_choose (&expert, mallette_match_get_game (match), 2,
                                                     mallette_match_get_state (match), NULL)
                               .move);

  return mallette_match_export (match, NULL);
}

/* Adds up both players' columns of the first line that starts with @label. */
static double
read_total (const char *statistics, const char *label)
{
  g_autofree char *pattern = g_strdup_printf ("^%s +[-+]?([\\d.]+) +(?:\\(.*?\\) +)?[-+]?([\\d.]+)",
                                              label);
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

static void
measure_strength (int n_games)
{
  g_autofree char *folder = g_dir_make_tmp ("mallette-gnubg-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game.mat", NULL);
  g_autofree double *errors = g_new (double, n_games);
  g_autofree double *moves = g_new (double, n_games);
  double all_errors = 0, all_moves = 0, variance = 0;

  for (int i = 0; i < n_games; i++) {
    g_autofree char *text = play_game (i + 1);
    g_autofree char *statistics = NULL;

    g_file_set_contents (path, text, -1, NULL);
    statistics = run_gnubg (
      folder, "set threads 1\nset analysis luck off\nset analysis chequerplay evaluation plies "
              "2\nimport mat game.mat\nanalyse match\nshow statistics match\n");
    all_errors += errors[i] = 1000 * read_total (statistics, "Error total EMG \\(MWC\\)");
    all_moves += moves[i] = read_total (statistics, "Unforced moves");
  }

  for (int i = 0; i < n_games; i++)
    variance += pow (errors[i] - moves[i] * all_errors / all_moves, 2) * n_games / (n_games - 1);

  printf ("backgammon, expert: %.1f mEMG lost a move, standard error %.1f, over %.0f unforced "
          "moves of %d games\n",
          all_errors / all_moves, sqrt (variance) / all_moves, all_moves, n_games);
  remove_folder (folder);
}

int
main (int argc, char **argv)
{
  g_autofree char *gnubg = find_gnubg ();
  int n_games;

  testing_init (&argc, &argv);
  n_games = argc > 1 ? g_ascii_strtoll (argv[1], NULL, 10) : JUDGED_GAMES;

  measure_speed ("rules=standard cube=off");
  measure_speed ("rules=booklet cube=off");
  if (!gnubg)
    puts ("GNU Backgammon is not installed: strength is not measured");
  else if (n_games > 1)
    measure_strength (n_games);

  return 0;
}
