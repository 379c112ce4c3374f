/* The processor time of perft 6 from the start, beside Stockfish's. Each is a whole process. */

#include <stdio.h>
#include <sys/resource.h>

#include "peer.h"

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
  double own = G_MAXDOUBLE, peer = G_MAXDOUBLE, idle = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++) {
    double time = measure (ours, "", COUNT);

    own = MIN (own, time);
    if (stockfish) {
      time = measure ((const char *[]){ stockfish, NULL }, "position startpos\ngo perft 6\nquit\n",
                      COUNT);
      peer = MIN (peer, time);
      time = measure ((const char *[]){ stockfish, NULL }, "quit\n", "Stockfish");
      idle = MIN (idle, time);
    }
  }

  printf ("perft 6, best of %d, processor time: Mallette %.3f s\n", N_RUNS, own);
  if (stockfish)
    printf ("Stockfish %.3f s, of which %.3f s to start; ratio %.2f, or %.2f without its start\n",
            peer, idle, own / peer, own / (peer - idle));

  return 0;
}
