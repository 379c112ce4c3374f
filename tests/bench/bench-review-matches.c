/* The review of whole matches beside GNU Backgammon's at two plies: bench-review-matches [MAT...]
 *
 * Without a file, the casual level plays itself a match to 5. Errors are paired by their game,
 * their position id and whether they concern the cube.
 */

#include <sys/resource.h>

#include "bench.h"
#include "players/mallette-review.h"
#include "samples.h"
#include "tables/common/rules/tables.h"
#include "tables/self-play.h"

#define THEIR_WORST 5
#define OUR_WORST 8

typedef struct
{
  char key[32];
  double loss;
} Fault;

static double
get_children_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);

  return (double) usage.ru_utime.tv_sec + (double) usage.ru_utime.tv_usec / G_USEC_PER_SEC;
}

static int
compare_faults (gconstpointer a, gconstpointer b)
{
  double one = ((const Fault *) a)->loss, other = ((const Fault *) b)->loss;

  return (one < other) - (one > other);
}

static void
read_faults (GArray *faults, int game, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (
    "Position ID: (\\S+)|Alert: (?:very )?(\\w+) (move|double|take|pass) \\( *([-+.0-9]+)", 0, 0,
    NULL);
  g_autoptr (GMatchInfo) found = NULL;
  char id[16] = "";

  for (g_regex_match (regex, text, 0, &found); g_match_info_matches (found);
       g_match_info_next (found, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (found);
    Fault fault;

    if (*parts[1]) {
      g_strlcpy (id, parts[1], sizeof id);
      continue;
    }

    g_snprintf (fault.key, sizeof fault.key, "%d %s %d", game, id, !g_str_equal (parts[3], "move"));
    fault.loss = ABS (g_ascii_strtod (parts[4], NULL));
    g_array_append_val (faults, fault);
  }
}

/* Its errors, worst first, and the line of its statistics that gives the overall rates. */
static GArray *
consult (MalletteMatch *match, char **rates)
{
  g_autofree char *folder = g_dir_make_tmp ("mallette-gnubg-XXXXXX", NULL);
  g_autofree char *input = g_build_filename (folder, "match.mat", NULL);
  g_autofree char *text = mallette_match_export (match, NULL);
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (Fault));
  g_autofree char *statistics = NULL;
  const char *line;

  g_assert_true (g_file_set_contents (input, text, -1, NULL));
  statistics = run_gnubg (folder, "set threads 1\nset output mwc off\nset analysis luck off\n"
                                  "set analysis chequerplay evaluation plies 2\n"
                                  "set analysis cubedecision evaluation plies 2\n"
                                  "import mat match.mat\nanalyse match\nshow statistics match\n"
                                  "export match text game.txt\n");
  line = g_strrstr (statistics, "Error rate mEMG");
  g_assert_nonnull (line);
  *rates = g_strndup (line, strcspn (line, "\n"));

  for (int game = 0;; game++) {
    g_autofree char *path = game ? g_strdup_printf ("%s/game_%03d.txt", folder, game + 1)
                                 : g_build_filename (folder, "game.txt", NULL);
    g_autofree char *analysis = NULL;

    if (!g_file_get_contents (path, &analysis, NULL, NULL))
      break;
    read_faults (faults, game, analysis);
  }
  testing_remove_tree (folder);
  g_array_sort (faults, compare_faults);

  return faults;
}

static gboolean
is_among_worst (const Fault *fault, GArray *mistakes, MalletteMatch *match)
{
  for (guint i = 0; i < MIN (mistakes->len, OUR_WORST); i++) {
    g_autofree char *id = NULL;
    g_autofree char *key = NULL;
    Tables state;

    mallette_match_copy_state_at (match, g_array_index (mistakes, MalletteVerdict, i).start,
                                  &state);
    id = mallette_match_get_game (match)->rules->write_position (&state);
    key = g_strdup_printf ("%d %s %d", state.n_games, id, state.phase != TABLES_PLAYING);
    if (g_str_equal (key, fault->key))
      return TRUE;
  }

  return FALSE;
}

static void
compare_match (MalletteMatch *match, BenchMean *shared, double *seconds)
{
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 0,
                           mallette_analyst_get_nodes (mallette_match_get_game (match)) };
  double start = bench_get_seconds ();
  g_autoptr (MalletteReview) review = mallette_review_new (match, &judge, NULL, NULL, NULL);
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (review);
  g_autofree char *rates = NULL;
  g_autoptr (GArray) faults = NULL;

  *seconds += bench_get_seconds () - start;
  faults = consult (match, &rates);
  g_print ("# Error rates %.1f and %.1f; %s\n", mallette_review_measure_error_rate (review, 0),
           mallette_review_measure_error_rate (review, 1), rates);

  for (guint i = 0; i < MIN (faults->len, THEIR_WORST); i++) {
    const Fault *fault = &g_array_index (faults, Fault, i);
    gboolean is_found = is_among_worst (fault, mistakes, match);

    bench_mean_add (shared, is_found);
    if (!is_found)
      g_print ("# Not among our worst: %s, which loses %.3f\n", fault->key, fault->loss);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *gnubg = find_gnubg ();
  g_autoptr (GPtrArray) matches = NULL;
  BenchMean shared = { 0 };
  double seconds = 0;

  testing_init (&argc, &argv);
  if (!gnubg) {
    bench_report ("review: backgammon matches", NULL, FALSE, "GNU Backgammon is not installed");
    return 0;
  }

  matches = read_samples (argv + 1, 1);
  if (argc == 1)
    g_ptr_array_add (matches, play_match ("rules=standard match=5",
                                          (MallettePlayer){ MALLETTE_LEVEL_CASUAL, 1, 100000 }));
  for (guint i = 0; i < matches->len; i++)
    compare_match (matches->pdata[i], &shared, &seconds);

  bench_report ("review: GNU Backgammon's five worst among our eight", "all",
                shared.sum == shared.n, "%.0f of %u, in %u matches", shared.sum, shared.n,
                matches->len);
  bench_report ("review: processor time", "less than GNU Backgammon",
                seconds < get_children_seconds (), "%.1f s against %.1f s", seconds,
                get_children_seconds ());

  return 0;
}
