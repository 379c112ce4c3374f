/* bench-window [--scroll]: scrolling the library, and then memory after a thousand tables.
 * Times are the processor time of the main thread, the software renderer included. */

#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

#include "timing.h"

#define WIDTH 1120
#define HEIGHT 760
#define N_TABLES 1000
#define MAX_GROWTH_MB 5
#define SCROLL_STEP 40
#define MAX_STALL_MS 16

static double
get_resident_mb (void)
{
  g_autofree char *text = NULL;

  /* What has been freed is not ours, whether or not the allocator has given it back yet. */
  malloc_trim (0);
  g_assert_true (g_file_get_contents ("/proc/self/statm", &text, NULL, NULL));

  return g_ascii_strtod (strchr (text, ' '), NULL) * sysconf (_SC_PAGESIZE) / (1024 * 1024);
}

static void
measure_scrolling (void)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), "players"),
                                                 GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  BenchMean frames = { 0 };
  double longest = 0;

  for (int y = 0; y < gtk_adjustment_get_upper (scroll) - HEIGHT; y += SCROLL_STEP) {
    double ms;

    gtk_adjustment_set_value (scroll, y);
    ms = timing_await_frame ();
    bench_mean_add (&frames, ms);
    longest = MAX (longest, ms);
  }

  bench_report ("A frame of the library, scrolled for the first time", "16 ms",
                longest <= MAX_STALL_MS, "%.1f ms ± %.1f over %u; longest %.0f ms",
                bench_mean_get (&frames), bench_mean_get_error (&frames), frames.n, longest);
}

static void
open_table (guint number)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));

  mallette_window_start_game (window, games->pdata[number % games->len]);
  timing_await_frame ();
  drain ();
}

static void
measure_tables (void)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));
  double before, after;

  /* Two rounds fill the caches. */
  for (guint i = 0; i < 2 * games->len; i++)
    open_table (i);

  before = get_resident_mb ();
  for (guint i = 0; i < N_TABLES; i++)
    open_table (i);
  after = get_resident_mb ();
  bench_report ("Memory after 1,000 more tables", "within 5 MB", after - before <= MAX_GROWTH_MB,
                "%.1f MB, from %.1f", after, before);
}

int
main (int argc, char **argv)
{
  driver_start (&argc, &argv, WIDTH, HEIGHT);
  timing_await_frame ();
  drain ();
  timing_await_frame ();

  measure_scrolling ();
  if (argc == 1)
    measure_tables ();
  driver_stop ();

  return 0;
}
