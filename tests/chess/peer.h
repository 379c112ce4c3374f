/* A UCI engine in another process, for tests and benchmarks. */

#pragma once

#include <gio/gio.h>
#include <string.h>

typedef struct
{
  GSubprocess *process;
  GDataInputStream *output;
} Peer;

/* Debian keeps its engines in a folder that is seldom on the path. */
static inline char *
peer_find (const char *name)
{
  g_autofree char *debian = g_build_filename ("/usr/games", name, NULL);
  char *path = g_find_program_in_path (name);

  return path ? path : g_find_program_in_path (debian);
}

static inline char *
peer_find_cli (void)
{
  return g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "..", "app", "cli", "mallette-cli", NULL);
}

/* @argument may be NULL. */
static inline Peer
peer_start (const char *path, const char *argument)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, path, argument, NULL);

  g_assert_no_error (error);

  return (Peer){ process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)) };
}

G_GNUC_PRINTF (2, 3)
static inline void
peer_say (Peer *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_output_stream_vprintf (g_subprocess_get_stdin_pipe (self->process), NULL, NULL, NULL, format,
                           arguments);
  va_end (arguments);
}

/* Reads up to the line that starts with @prefix, and returns the rest of it. */
static inline char *
peer_expect (Peer *self, const char *prefix)
{
  for (;;) {
    g_autofree char *line = g_data_input_stream_read_line (self->output, NULL, NULL, NULL);

    g_assert_nonnull (line);
    if (g_str_has_prefix (line, prefix))
      return g_strdup (line + strlen (prefix));
  }
}

static inline void
peer_stop (Peer *self)
{
  peer_say (self, "quit\n");
  g_assert_true (g_subprocess_wait_check (self->process, NULL, NULL));
  g_object_unref (self->output);
  g_object_unref (self->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Peer, peer_stop)
