/* Running GNU Backgammon, which judges our plays and files. */

#pragma once

#include <gio/gio.h>

static inline char *
find_gnubg (void)
{
  char *path = g_find_program_in_path ("gnubg");

  return path ? path : g_find_program_in_path ("/usr/games/gnubg");
}

/* Runs @commands in @folder, which is also its home, and returns what it printed. */
static inline char *
run_gnubg (const char *folder, const char *commands)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
    G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autofree char *program = find_gnubg ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  char *output = NULL;

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "HOME", folder, TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, program, "-t", "-q", "-r", NULL);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, commands, NULL, &output, NULL, &error);
  g_assert_no_error (error);

  return output;
}
