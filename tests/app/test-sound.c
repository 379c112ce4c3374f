/* Sounds, as they come out of a sound server of the test's own. Time is that of the recording. */

#include <gio/gio.h>
#include <stdlib.h>

#include "kit/stage/mallette-preferences.h"
#include "testing.h"

#define N_PLAYED 16
#define BLOCK 441 /* samples, a fiftieth of a second */
#define SILENT_BLOCKS 12
#define AUDIBLE 30
/* The loudest sound is synthesised with a peak of two thirds; the softest, of a fifteenth. */
#define LOUDEST 20000
#define SOFTEST 1500

typedef struct
{
  GSubprocess *server, *recorder;
} Studio;

static char *folder;

static void
run_main_loop (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
open_studio (Studio *studio)
{
  g_autofree char *socket = g_build_filename (folder, "pulse", "native", NULL);

  studio->server = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n", "--daemonize=no",
    "--exit-idle-time=60", "--realtime=no", "--high-priority=no", "--use-pid-file=no", "-L",
    "module-null-sink sink_name=null norewinds=1 rate=22050 channels=1", "-L",
    "module-native-protocol-unix", NULL);
  g_assert_nonnull (studio->server);
  while (!g_file_test (socket, G_FILE_TEST_EXISTS))
    g_usleep (10000);

  studio->recorder = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "parec", "--device",
                                       "null.monitor", "--format=s16ne", "--channels=1",
                                       "--rate=22050", "--latency-msec=20", NULL);
  g_assert_nonnull (studio->recorder);
}

static void
close_studio (Studio *studio)
{
  g_subprocess_force_exit (studio->recorder);
  g_subprocess_send_signal (studio->server, SIGTERM);
  g_subprocess_wait (studio->server, NULL, NULL);
  g_clear_object (&studio->recorder);
  g_clear_object (&studio->server);
  run_main_loop ();
}

/* The peak of the next block of the recording. */
static int
listen (Studio *studio)
{
  gint16 samples[BLOCK];
  gsize size;
  int peak = 0;

  run_main_loop ();
  g_input_stream_read_all (g_subprocess_get_stdout_pipe (studio->recorder), samples, sizeof samples,
                           &size, NULL, NULL);
  g_assert_cmpuint (size, ==, sizeof samples);
  for (int i = 0; i < BLOCK; i++)
    peak = MAX (peak, abs (samples[i]));

  return peak;
}

/* Plays @sound, waits for it to start and to end, and returns its peak. */
static int
record (Studio *studio, MalletteSound sound)
{
  int peak = 0;

  listen (studio);
  mallette_sound_play (sound);
  for (int n_silent = 0; peak < AUDIBLE || n_silent < SILENT_BLOCKS;) {
    int level = listen (studio);

    peak = MAX (peak, level);
    n_silent = level < AUDIBLE ? n_silent + 1 : 0;
  }

  return peak;
}

static gboolean
has_timer (void)
{
  GMainContext *context = g_main_context_default ();
  int priority, timeout;

  g_main_context_acquire (context);
  g_main_context_prepare (context, &priority);
  g_main_context_query (context, priority, &timeout, NULL, 0);
  g_main_context_release (context);

  return timeout >= 0;
}

static void
test_every_sound_is_heard (void)
{
  Studio studio;
  int loudest = 0;

  open_studio (&studio);
  for (int i = 0; i < N_PLAYED; i++) {
    int peak = record (&studio, 1 + i % (MALLETTE_N_ALL_SOUNDS - 1));

    g_assert_cmpint (peak, >, SOFTEST);
    loudest = MAX (loudest, peak);
  }
  g_assert_cmpint (loudest, >, LOUDEST);

  /* At rest nothing wakes the program. If something did, the test would time out here. */
  while (has_timer ())
    listen (&studio);
  close_studio (&studio);
}

static void
test_server_comes_and_goes (void)
{
  for (int i = 0; i < 2; i++) {
    Studio studio;

    mallette_sound_play (MALLETTE_SOUND_KNOCK);
    run_main_loop ();
    g_assert_false (has_timer ());

    /* The knock, which is louder, must not come late. */
    open_studio (&studio);
    g_assert_cmpint (record (&studio, MALLETTE_SOUND_PENCIL), <, 4 * SOFTEST);
    close_studio (&studio);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *address = NULL;
  int status;

  folder = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  address = g_strdup_printf ("unix:%s/pulse/native", folder);
  g_setenv ("PULSE_SERVER", address, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", folder, TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv ("HOME", folder, TRUE);
  g_unsetenv ("DBUS_SESSION_BUS_ADDRESS");
  g_unsetenv ("DISPLAY");

  testing_init (&argc, &argv);
  mallette_preferences_set (&(MallettePreferences){ .sound = TRUE });
  g_test_add_func ("/sound/server-comes-and-goes", test_server_comes_and_goes);
  g_test_add_func ("/sound/every-sound-is-heard", test_every_sound_is_heard);
  status = g_test_run ();

  testing_remove_tree (folder);
  g_free (folder);

  return status;
}
