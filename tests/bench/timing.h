/* What a frame costs the window's main thread. */

#pragma once

#include "app/driver.h"
#include "bench.h"

static inline void
timing_painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

/* Runs to the end of the next frame, and returns the longest turn of the main loop. */
static inline double
timing_await_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (timing_painted_cb),
                                             &painted);
  double longest = 0;

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted) {
    double start = bench_get_thread_ms (), took;

    g_main_context_iteration (NULL, TRUE);
    took = bench_get_thread_ms () - start;
    longest = MAX (longest, took);
  }
  g_signal_handler_disconnect (clock, handler);

  return longest;
}
