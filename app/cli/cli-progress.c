/* How far a long command has come: one line on stderr, if that is a terminal. A thread draws it, so
 * that it moves even while the command cannot tell. */

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

#define QUIET_US (G_USEC_PER_SEC / 2)
#define REDRAW_US (G_USEC_PER_SEC / 5)
#define TRIAL_US G_USEC_PER_SEC /* of work, before its pace is believed */
#define BAR_WIDTH 20
#define ERASE_LINE "\r\033[K"

typedef struct
{
  double done;
  gint64 time;
} Mark;

static struct
{
  GThread *thread;
  gboolean feeds_pipe;
  atomic_flag pen; /* taken to draw, and for good by a fatal signal */
  atomic_bool is_drawn;

  GMutex lock; /* guards the rest, and the terminal */
  GCond ended;
  gboolean has_ended;
  Mark first, last;
} progress = { .pen = ATOMIC_FLAG_INIT };

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

static char *
write_duration (double microseconds)
{
  int whole = (int) MIN (microseconds / G_USEC_PER_SEC, G_MAXINT);

  return whole >= 3600 ? g_strdup_printf ("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60)
                       : g_strdup_printf ("%d:%02d", whole / 60, whole % 60);
}

/* What comes before the first mark, such as unpacking, tells nothing of the pace. */
static char *
write_time_left (Mark first, Mark last, gint64 now)
{
  double pace;

  if (last.time - first.time < TRIAL_US || last.done <= first.done)
    return NULL;

  pace = (double) (last.time - first.time) / (last.done - first.done);

  return write_duration (MAX (pace * (1 - last.done) - (double) (now - last.time), 0) +
                         G_USEC_PER_SEC);
}

static char *
describe (gint64 start, gint64 now)
{
  double done = progress.last.done;
  g_autofree char *time = done > 0 ? write_time_left (progress.first, progress.last, now)
                                   : write_duration ((double) (now - start));
  GString *text;

  if (done <= 0)
    /* Translators: %s is a duration, such as 0:27. */
    return g_strdup_printf (_ ("En cours depuis %s"), time);

  text = g_string_new (NULL);
  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append (text, i < (int) (done * BAR_WIDTH) ? "█" : "░");
  g_string_append_c (text, ' ');
  if (time)
    /* Translators: the share of the work that is done, then a duration such as 0:27. */
    g_string_append_printf (text, _ ("%d %% · encore %s"), (int) (100 * done), time);
  else
    /* Translators: a percentage. */
    g_string_append_printf (text, _ ("%d %%"), (int) (100 * done));

  return g_string_free (text, FALSE);
}

/* A job in the background must not write over what is being typed. */
static gboolean
is_in_background (void)
{
  pid_t foreground = tcgetpgrp (STDERR_FILENO);

  return foreground > 0 && foreground != getpgrp ();
}

static gpointer
draw_in_thread (gpointer data)
{
  gint64 start = g_get_monotonic_time (), next = start + QUIET_US;
  sigset_t all;

  /* A handler waits for the pen, so it must not run here. */
  sigfillset (&all);
  pthread_sigmask (SIG_BLOCK, &all, NULL);

  g_mutex_lock (&progress.lock);
  while (!progress.has_ended) {
    g_autofree char *text = NULL;

    if (g_cond_wait_until (&progress.ended, &progress.lock, next) || progress.has_ended)
      continue;

    next = g_get_monotonic_time () + REDRAW_US;
    text = describe (start, g_get_monotonic_time ());
    if (atomic_flag_test_and_set (&progress.pen))
      break;
    progress.is_drawn = !is_in_background ();
    if (progress.is_drawn)
      fprintf (stderr, ERASE_LINE "%s", text);
    atomic_flag_clear (&progress.pen);
  }
  g_mutex_unlock (&progress.lock);

  return NULL;
}

/* The lock or the pen must be held. */
static void
erase (void)
{
  if (progress.is_drawn && !is_in_background () &&
      write (STDERR_FILENO, ERASE_LINE, sizeof ERASE_LINE - 1) < 0)
    return;

  progress.is_drawn = FALSE;
}

static void
interrupted_cb (int number)
{
  while (atomic_flag_test_and_set (&progress.pen))
    continue;

  erase ();
  raise (number);
}

/* Those that are ignored stay so. */
static void
catch_signals (void)
{
  struct sigaction action = { .sa_handler = interrupted_cb, .sa_flags = SA_RESETHAND }, former;

  sigfillset (&action.sa_mask);
  for (guint i = 0; i < G_N_ELEMENTS (fatal_signals); i++) {
    if (sigaction (fatal_signals[i], NULL, &former) == 0 && former.sa_handler == SIG_DFL)
      sigaction (fatal_signals[i], &action, NULL);
  }
}

void
cli_progress_begin (void)
{
  struct stat output;

  if (!isatty (STDERR_FILENO) || g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return;

  progress.has_ended = FALSE;
  progress.first = progress.last = (Mark){ 0 };
  progress.feeds_pipe = fstat (STDOUT_FILENO, &output) == 0 &&
                        (S_ISFIFO (output.st_mode) || S_ISSOCK (output.st_mode));
  catch_signals ();
  progress.thread = g_thread_new ("progress", draw_in_thread, NULL);
}

void
cli_progress_set (double done, gpointer unused)
{
  g_mutex_lock (&progress.lock);
  progress.last = (Mark){ CLAMP (done, progress.last.done, 1), g_get_monotonic_time () };
  if (progress.first.time == 0)
    progress.first = progress.last;
  g_mutex_unlock (&progress.lock);
}

void
cli_progress_print (FILE *stream, const char *text)
{
  /* Whatever reads the pipe may write on the terminal at any moment from now on. */
  if (stream == stdout && progress.feeds_pipe)
    cli_progress_end ();

  if (!progress.thread || !isatty (fileno (stream))) {
    fputs (text, stream);
    return;
  }

  g_mutex_lock (&progress.lock);
  erase ();
  fputs (text, stream);
  g_mutex_unlock (&progress.lock);
}

void
cli_progress_end (void)
{
  if (!progress.thread)
    return;

  g_mutex_lock (&progress.lock);
  erase ();
  progress.has_ended = TRUE;
  g_cond_signal (&progress.ended);
  g_mutex_unlock (&progress.lock);
  g_thread_join (g_steal_pointer (&progress.thread));
}
