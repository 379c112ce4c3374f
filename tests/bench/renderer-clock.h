/* Tells a frame's own time from the renderer's, by noting when the window's nodes are complete. */

#pragma once

#include "app/driver.h"
#include "bench.h"

static void (*real_snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);
static double snapshot_end;

static inline void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  real_snapshot (widget, snapshot);
  snapshot_end = bench_get_thread_ms ();
}

/* Runs until a frame is rendered. Gives the main thread's time, in the turn of the main loop that
 * does it, up to the nodes and after them. */
static inline void
renderer_clock_time_frame (double *ours, double *renderer)
{
  double start = 0;

  if (!real_snapshot) {
    real_snapshot = GTK_WIDGET_GET_CLASS (window)->snapshot;
    GTK_WIDGET_GET_CLASS (window)->snapshot = timed_snapshot;
  }

  snapshot_end = 0;
  while (snapshot_end == 0) {
    start = bench_get_thread_ms ();
    g_main_context_iteration (NULL, TRUE);
  }
  *ours = snapshot_end - start;
  *renderer = bench_get_thread_ms () - snapshot_end;
}
