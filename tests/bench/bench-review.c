/* The review beside GNU Backgammon's verdicts: bench-review [PLAYS]
 *
 * The beginner plays itself until GNU Backgammon, at two plies, has called PLAYS plays very bad and
 * as many unforced ones best.
 */

#include "bench.h"
#include "players/mallette-review.h"
#include "tables/common/rules/tables.h"
#include "tables/self-play.h"

#define PLAYS 100
#define NODES 150000 /* half of a review's usual budget */
#define LEAST_BLUNDERS_FLAGGED 0.8
#define MOST_BEST_FLAGGED 0.1

/* Whether each throw of @match holds a mistake. */
static gboolean *
flag_throws (MalletteMatch *match)
{
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 1, NODES };
  g_autoptr (MalletteReview) review = mallette_review_new (match, &judge, NULL, NULL, NULL);
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (review);
  gboolean *flags = g_new0 (gboolean, TABLES_MAX_THROWS);

  for (guint i = 0; i < mistakes->len; i++) {
    Tables state;

    mallette_match_copy_state_at (match, g_array_index (mistakes, MalletteVerdict, i).step, &state);
    flags[state.n_throws] = TRUE;
  }

  return flags;
}

static void
compare_game (guint seed, guint n_plays, BenchMean *blunders, BenchMean *best)
{
  g_autoptr (MalletteMatch) match = play_match (
    "rules=standard match=1", (MallettePlayer){ MALLETTE_LEVEL_BEGINNER, seed, NODES });
  g_autofree char *analysis = analyse_match (match, "");
  g_auto (GStrv) verdicts = g_strsplit (analysis, "\nMove number ", -1);
  g_autofree gboolean *flags = flag_throws (match);

  g_assert_cmpuint (g_strv_length (verdicts) - 1, ==,
                    ((const Tables *) mallette_match_get_state (match))->n_throws);

  for (int i = 1; verdicts[i]; i++) {
    /* Plays are listed by rank, with a star before the one that was made. */
    gboolean is_best = g_regex_match_simple ("^\\* +1\\. (?s:.*)^ +2\\. ", verdicts[i],
                                             G_REGEX_MULTILINE, 0);

    if (strstr (verdicts[i], "Alert: very bad move") && blunders->n < n_plays)
      bench_mean_add (blunders, flags[i - 1]);
    else if (is_best && best->n < n_plays)
      bench_mean_add (best, flags[i - 1]);
  }
}

static void
report (const char *what, const char *aim, gboolean met, const BenchMean *share)
{
  bench_report (what, aim, met, "%.0f%% ± %.0f of %u", 100 * bench_mean_get (share),
                100 * bench_mean_get_error (share), share->n);
}

int
main (int argc, char **argv)
{
  g_autofree char *gnubg = find_gnubg ();
  BenchMean blunders = { 0 }, best = { 0 };
  guint n_plays;

  testing_init (&argc, &argv);
  n_plays = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : PLAYS;
  if (!gnubg) {
    bench_report ("review: backgammon", NULL, FALSE, "GNU Backgammon is not installed");
    return 0;
  }

  for (guint seed = 1; blunders.n < n_plays || best.n < n_plays; seed++)
    compare_game (seed, n_plays, &blunders, &best);

  report ("review: GNU Backgammon's blunders that we flag", "at least 80%",
          bench_mean_get (&blunders) >= LEAST_BLUNDERS_FLAGGED, &blunders);
  report ("review: its best plays that we flag", "at most 10%",
          bench_mean_get (&best) <= MOST_BEST_FLAGGED, &best);

  return 0;
}
