/* Eight guests at the real window. The program that the arguments name plays their phones, and
 * reports what they get; this one reports what it costs the window. */

#include <time.h>

#include "app/driver.h"
#include "bench.h"
#include "shell/guests/mallette-hosting.h"

#define N_GUESTS 8
#define PLAY_S 12
#define REST_S 5
#define STALL_MS 16

static const char *const games[] = { "skat", "chess", "mau-mau", "poker-dice", "goose" };

/* Processor time of the main thread, from one wait to the next, less that of the window's frames.
 */
static double woke_at, frame_started_at, longest_ms;

static double
get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  longest_ms = MAX (longest_ms, get_thread_ms () - woke_at);
  result = g_poll (fds, n_fds, timeout);
  woke_at = get_thread_ms ();

  return result;
}

static void
before_frame_cb (void)
{
  frame_started_at = get_thread_ms ();
}

static void
after_frame_cb (void)
{
  woke_at += get_thread_ms () - frame_started_at;
}

static void
done_cb (gpointer done)
{
  *(gboolean *) done = TRUE;
}

static void
run_for (int seconds)
{
  gboolean done = FALSE;

  g_timeout_add_once (1000 * seconds, done_cb, &done);
  for (woke_at = get_thread_ms (); !done;)
    g_main_context_iteration (NULL, TRUE);
}

/* Those for whom the game has no seat watch it. */
static void
start_game (const char *id)
{
  const MalletteGame *game = testing_get_game (id);
  int n_seats = MIN (g_bit_nth_msf (game->seats, -1), N_GUESTS);
  g_autoptr (MalletteMatch) match = testing_match (id, .n_seats = n_seats);

  mallette_match_get_facts (match)->seed = 1;
  for (int seat = 0; seat < n_seats; seat++)
    g_strlcpy (mallette_match_get_seat (match, seat)->guest, MALLETTE_ANY_GUEST,
               MALLETTE_GUEST_SIZE);
  mallette_window_show_match (window, match, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GSubprocess) phones = NULL;
  g_autofree char *invitation = NULL;
  GdkFrameClock *clock;
  double seconds;

  driver_start (&argc, &argv, 1120, 760);
  g_settings_reset (mallette_settings_get (), "speed");
  g_settings_set_string (mallette_settings_get (), "guest-address", "127.0.0.1:0");
  mallette_hosting_invite (NULL);
  invitation = mallette_party_dup_invitation (mallette_hosting_get_party ());
  phones = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, argv[1], argv[2], invitation, NULL);
  while (mallette_party_get_guests (mallette_hosting_get_party ())->len < N_GUESTS)
    g_main_context_iteration (NULL, TRUE);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect (clock, "before-paint", before_frame_cb, NULL);
  g_signal_connect_after (clock, "after-paint", after_frame_cb, NULL);
  g_main_context_set_poll_func (NULL, timed_poll);
  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    start_game (games[i]);
    run_for (PLAY_S);
  }
  bench_report ("Eight guests: the window's longest stall, its own frames aside", "16 ms",
                longest_ms <= STALL_MS, "%.1f ms", longest_ms);

  /* The first seat is the window's, and nobody plays it. */
  sit_down (testing_match ("chess"), 3);
  run_for (REST_S);
  seconds = bench_get_seconds ();
  run_for (REST_S);
  seconds = bench_get_seconds () - seconds;
  bench_report ("Eight guests: processor time at rest", "0", seconds < 0.0001, "%.1f ms a second",
                1000 * seconds / REST_S);

  mallette_hosting_send_home ();
  run_for (1);
  g_subprocess_wait (phones, NULL, NULL);
  driver_stop ();

  return 0;
}
