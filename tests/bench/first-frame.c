/* Preloaded by the start-up benchmark: prints the monotonic time of the first frame, and the
 * processor time of the main thread until then, in microseconds. */

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <time.h>

static void
after_paint_cb (GdkFrameClock *clock)
{
  struct timespec spent;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &spent);
  g_signal_handlers_disconnect_by_func (clock, after_paint_cb, NULL);
  printf ("%" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time (),
          spent.tv_sec * G_USEC_PER_SEC + spent.tv_nsec / 1000);
  fflush (stdout);
}

void
gtk_window_present (GtkWindow *window)
{
  void (*present) (GtkWindow *) = dlsym (RTLD_NEXT, "gtk_window_present");

  present (window);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (after_paint_cb), NULL);
}
