/* The processor time of perft 6 from the start, beside Stockfish's. Each is a whole process,
 * but the time that Stockfish takes to start is not held against it. */

#include <sys/resource.h>

#include "bench.h"
#include "chess/peer.h"

#define TITLE "Chess: time of perft 6, beside Stockfish's"
#define AIM "2 times at most"
#define N_RUNS 5
#define COUNT "119060324"

static double
get_children_time (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);

  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static double
measure (const char *const *command, const char *input, const char *expected)
{
  double before = get_children_time ();
  g_autoptr (GSubprocess) process = g_subprocess_newv (
    command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_autofree char *output = NULL;

  g_assert_true (process &&
                 g_subprocess_communicate_utf8 (process, input, NULL, &output, NULL, NULL));
  g_assert_nonnull (strstr (output, expected));

  return get_children_time () - before;
}

int
main (void)
{
  g_autofree char *cli = peer_find_cli (), *stockfish = peer_find ("stockfish");
  const char *const ours[] = { cli, "perft", "chess", "6", "--option", "rules=standard", NULL };
  const char *const theirs[] = { stockfish, NULL };
  BenchMean own = { 0 }, peer = { 0 }, ratio = { 0 };

  if (!stockfish) {
    bench_report (TITLE, AIM, FALSE, "stockfish is not installed");
    return 0;
  }

  for (int run = 0; run < N_RUNS; run++) {
    double our_time = measure (ours, "", COUNT);
    double their_time = measure (theirs, "position startpos\ngo perft 6\nquit\n", COUNT);

    their_time -= measure (theirs, "quit\n", "Stockfish");
    bench_mean_add (&own, our_time);
    bench_mean_add (&peer, their_time);
    bench_mean_add (&ratio, our_time / their_time);
  }

  bench_report (TITLE, AIM, bench_mean_get (&ratio) <= 2,
                "%.2f ± %.2f times in %d runs (%.2f s and %.2f s)", bench_mean_get (&ratio),
                bench_mean_get_error (&ratio), N_RUNS, bench_mean_get (&own),
                bench_mean_get (&peer));

  return 0;
}
