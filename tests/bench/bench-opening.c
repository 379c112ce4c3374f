/* bench-opening [GAME...]: opening each table in the real window, to its first frame. Times are
 * processor time: the main thread's, the software renderer included, and then that of all threads
 * until the picture is sharp. */

#include "renderer-clock.h"
#include "shell/widgets/mallette-illustration.h"

#define WIDTH 1120
#define HEIGHT 760
#define MAX_MS 50

static BenchMean times, totals;
static BenchWorst worst, worst_own, worst_total;

static void
measure (const MalletteGame *game)
{
  double total = 1000 * bench_get_seconds (), ms = bench_get_thread_ms (), nodes, renderer;

  mallette_window_start_game (window, game);
  renderer_clock_time_frame (&nodes, &renderer);
  ms = bench_get_thread_ms () - ms;
  bench_worst_note (&worst_own, game, ms - renderer, MAX_MS);

  mallette_table_leave (get_table ());
  await_picture ();
  total = 1000 * bench_get_seconds () - total;
  drain ();

  g_print ("%-24s %3.0f ms; %3.0f in all\n", game->id, ms, total);
  bench_mean_add (&times, ms);
  bench_mean_add (&totals, total);
  bench_worst_note (&worst, game, ms, MAX_MS);
  bench_worst_note (&worst_total, game, total, G_MAXINT);
}

int
main (int argc, char **argv)
{
  driver_start (&argc, &argv, WIDTH, HEIGHT);
  await_frames ();
  mallette_illustrations_wait ();

  bench_for_games (argc, argv, NULL, measure);
  bench_report ("Opening a table, to its first frame", "50 ms", worst.n_over == 0,
                "%.0f ms ± %.0f over %u games; longest %.0f (%s), %d over", bench_mean_get (&times),
                bench_mean_get_error (&times), times.n, worst.ms, worst.game, worst.n_over);
  bench_worst_report (&worst_own, "Without the renderer, at worst", MAX_MS);
  bench_report ("In all threads, until it is sharp", NULL, TRUE,
                "%.0f ms ± %.0f; longest %.0f (%s)", bench_mean_get (&totals),
                bench_mean_get_error (&totals), worst_total.ms, worst_total.game);
  driver_stop ();

  return 0;
}
