/* How far a long command has come: one line on stderr, if that is a terminal. A thread draws it, so
 * that it moves even while the command cannot tell. */

#include <stdio.h>
#include <unistd.h>

#include "cli.h"

#define QUIET_US (G_USEC_PER_SEC / 2)
#define REDRAW_US (G_USEC_PER_SEC / 5)
#define BAR_WIDTH 20
#define ERASE_LINE "\r\033[K"

static struct
{
  GThread *thread;

  GMutex lock; /* guards the rest, and the terminal */
  GCond ended;
  gboolean has_ended;
  gboolean is_drawn;
  double done;
} progress;

static char *
write_duration (double seconds)
{
  int whole = (int) MIN (seconds, G_MAXINT);

  return whole >= 3600 ? g_strdup_printf ("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60)
                       : g_strdup_printf ("%d:%02d", whole / 60, whole % 60);
}

static char *
describe (double done, double seconds)
{
  g_autofree char *time = write_duration (done > 0 ? seconds * (1 - done) / done + 1 : seconds);
  GString *text = g_string_new (NULL);

  if (done <= 0) {
    /* Translators: %s is a duration, such as 0:27. */
    g_string_printf (text, _ ("En cours depuis %s"), time);
  } else {
    for (int i = 0; i < BAR_WIDTH; i++)
      g_string_append (text, i < (int) (done * BAR_WIDTH) ? "█" : "░");
    g_string_append_c (text, ' ');
    /* Translators: the share of the work that is done, then a duration such as 0:27. */
    g_string_append_printf (text, _ ("%d %% · encore %s"), (int) (100 * done), time);
  }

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

  g_mutex_lock (&progress.lock);
  while (!progress.has_ended) {
    g_autofree char *text = NULL;

    if (g_cond_wait_until (&progress.ended, &progress.lock, next))
      continue;

    next = g_get_monotonic_time () + REDRAW_US;
    text = describe (progress.done, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    progress.is_drawn = !is_in_background ();
    if (progress.is_drawn)
      fprintf (stderr, ERASE_LINE "%s", text);
  }
  g_mutex_unlock (&progress.lock);

  return NULL;
}

/* The lock must be held. */
static void
erase (void)
{
  if (progress.is_drawn)
    fputs (ERASE_LINE, stderr);
  progress.is_drawn = FALSE;
}

void
cli_progress_begin (void)
{
  if (!isatty (STDERR_FILENO) || g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return;

  progress.has_ended = FALSE;
  progress.done = 0;
  progress.thread = g_thread_new ("progress", draw_in_thread, NULL);
}

void
cli_progress_set (double done, gpointer unused)
{
  g_mutex_lock (&progress.lock);
  progress.done = CLAMP (done, progress.done, 1);
  g_mutex_unlock (&progress.lock);
}

void
cli_progress_print (FILE *stream, const char *text)
{
  gboolean shares_line = progress.thread && isatty (fileno (stream));

  if (!shares_line) {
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
