/* It speaks the server's own protocol, SSIP, so that neither a build nor the Flatpak needs its
 * library. The exchanges block, and so take their turn in one thread. */

#include "mallette-speech.h"

#include <gio/gio.h>

#include "core/mallette-language.h"
#include "mallette-settings.h"

#define SERVER "speech-dispatcher"
#define PATIENCE_S 10
#define MOST_WAITING 2

/* The thread's own. */
static GSocketConnection *connection;
static GDataInputStream *replies;

static GThreadPool *errands; /* GStrv: commands */

static char *
get_socket_path (void)
{
  return g_build_filename (g_get_user_runtime_dir (), SERVER, "speechd.sock", NULL);
}

gboolean
mallette_speech_is_available (void)
{
  g_autofree char *path = get_socket_path ();
  g_autofree char *program = g_find_program_in_path (SERVER);

  return program || g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
mallette_speech_is_on (void)
{
  return g_settings_get_boolean (mallette_settings_get (), "read-aloud");
}

/* Returns FALSE if the server has gone. A reply ends with the line whose code has no dash. */
static gboolean
send_command (const char *command)
{
  g_autofree char *line = g_strconcat (command, "\r\n", NULL);

  if (!g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (connection)), line,
                                  strlen (line), NULL, NULL, NULL))
    return FALSE;

  do {
    g_free (line);
    line = g_data_input_stream_read_line (replies, NULL, NULL, NULL);
  } while (line && strlen (line) > 3 && line[3] == '-');

  return line != NULL;
}

static gboolean
open_connection (void)
{
  g_autofree char *path = get_socket_path ();
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GSocketClient) client = g_object_new (G_TYPE_SOCKET_CLIENT, "timeout", PATIENCE_S,
                                                   "enable-proxy", FALSE, NULL);

  g_clear_object (&replies);
  g_clear_object (&connection);
  connection = g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, NULL);
  if (!connection)
    return FALSE;

  replies = g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (connection)));

  return send_command ("SET self CLIENT_NAME player:mallette:table");
}

/* It returns once the server listens. */
static gboolean
start_server (void)
{
  return g_spawn_sync (NULL, (char *[]){ (char *) SERVER, (char *) "--spawn", NULL }, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                         G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, NULL, NULL, NULL, NULL);
}

static gboolean
send_commands (GStrv commands)
{
  while (*commands && send_command (*commands))
    commands++;

  return !*commands;
}

static void
run_errand (gpointer data, gpointer unused)
{
  g_auto (GStrv) commands = data;

  /* Words that a slow server has held up are no longer true. */
  if (g_thread_pool_unprocessed (errands) > MOST_WAITING)
    return;

  /* A server that has gone may be there again. */
  if (!(connection && send_commands (commands)) &&
      (open_connection () || (start_server () && open_connection ())))
    send_commands (commands);
}

static void
say (const char *text, gboolean at_once)
{
  g_autofree char *language = g_strconcat ("SET self LANGUAGE ", mallette_language_get (), NULL);
  g_autofree char *line = g_strdelimit (g_strdup (text), "\r\n", ' ');
  /* A line of one dot ends a text. So people's names stay on one line, which starts with a space.
   */
  g_autofree char *body = g_strconcat (" ", line, "\r\n.", NULL);
  const char *priority = at_once ? "SET self PRIORITY message" : "SET self PRIORITY text";
  const char *commands[] = { "CANCEL self", priority, language, "SPEAK", body, NULL };

  if (!*text || !mallette_speech_is_on ())
    return;

  if (!errands)
    errands = g_thread_pool_new (run_errand, NULL, 1, FALSE, NULL);
  g_thread_pool_push (errands, g_strdupv ((GStrv) commands + !at_once), NULL);
}

void
mallette_speech_say (const char *text)
{
  say (text, TRUE);
}

void
mallette_speech_say_next (const char *text)
{
  say (text, FALSE);
}

void
mallette_speech_stop (void)
{
  if (errands && mallette_speech_is_on ())
    g_thread_pool_push (errands, g_strsplit ("CANCEL self", "\n", 1), NULL);
}
