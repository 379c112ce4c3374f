#include "mallette-window-files.h"

#include <glib/gi18n-lib.h>

#include "core/files/mallette-import.h"
#include "core/mallette-error.h"
#include "core/mallette-text.h"
#include "mallette-dialogs.h"
#include "shell/study/editor/mallette-position.h"
#include "shell/study/mallette-record.h"

#define MAX_POSITION_LENGTH 400

/* Reading runs in a thread, since a file can hold thousands of games. */
typedef struct
{
  MalletteRegistry *registry;
  char *path; /* or else */
  char *text;
  gboolean is_save;
  MalletteMatch *first; /* that could be read; a record owns it */
  GPtrArray *records;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->path);
  g_free (reading->text);
  g_ptr_array_unref (reading->records);
  g_free (reading);
}

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  Reading *reading = data;

  if (!reading->first)
    reading->first = match;
  g_ptr_array_add (reading->records, mallette_record_new (reading->records->len, match, error));

  return TRUE;
}

static gboolean
read_games (Reading *reading, GError **error)
{
  if (reading->path)
    return mallette_import_file (reading->registry, reading->path, NULL, record_cb, reading,
                                 &reading->is_save, error);

  return mallette_import_text (reading->registry, reading->text, record_cb, reading,
                               &reading->is_save, error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  GError *error = NULL;

  if (read_games (reading, &error)) {
    g_task_return_boolean (task, TRUE);
    return;
  }

  if (reading->path) {
    g_autofree char *name = g_filename_display_basename (reading->path);

    g_prefix_error (&error, "%s: ", name);
  }
  g_task_return_error (task, error);
}

/* The name of a match in the store, if @path is its file there. */
static char *
find_in_store (MalletteWindow *window, const char *path)
{
  MalletteStore *store = mallette_window_get_store (window);
  g_autofree char *name = path ? g_path_get_basename (path) : NULL;
  MalletteStored where = name ? mallette_store_locate (store, name) : MALLETTE_STORED_NOWHERE;
  g_autofree char *own = NULL;

  if (where == MALLETTE_STORED_NOWHERE)
    return NULL;

  own = where == MALLETTE_STORED_IN_HISTORY ? mallette_store_get_history_path (store, name)
                                            : mallette_store_get_path (store, name);

  return g_str_equal (own, path) ? g_steal_pointer (&name) : NULL;
}

static void
open_records (MalletteWindow *window, const Reading *reading)
{
  g_autofree char *title = reading->path ? g_filename_display_basename (reading->path)
                                         : g_strdup (_ ("Parties collées"));

  if (reading->first)
    mallette_window_show_records (window, title, reading->records);
  else
    mallette_dialog_show_error (window, _ ("Impossible d’ouvrir la partie"),
                                MALLETTE_RECORD (reading->records->pdata[0])->error);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  MalletteWindow *window = MALLETTE_WINDOW (source);
  g_autofree char *name = find_in_store (window, reading->path);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    mallette_dialog_show_error (window, _ ("Impossible d’ouvrir la partie"), error);
  else if (reading->is_save && name)
    mallette_window_resume (window, name);
  else if (reading->is_save)
    mallette_window_show_match (window, reading->first, NULL);
  else
    open_records (window, reading);
}

static void
start_reading (MalletteWindow *window, const char *path, const char *text)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, read_cb, NULL);
  Reading *reading = g_new0 (Reading, 1);

  *reading = (Reading){ mallette_store_get_registry (mallette_window_get_store (window)),
                        g_strdup (path), g_strdup (text),
                        .records = g_ptr_array_new_with_free_func (g_object_unref) };
  mallette_store_flush (mallette_window_get_store (window));
  g_task_set_task_data (task, reading, reading_free);
  g_task_run_in_thread (task, read_in_thread);
}

void
mallette_window_open_file (MalletteWindow *window, GFile *file)
{
  g_autofree char *location = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  start_reading (window, path ? path : location, NULL);
}

static void
file_chosen_cb (gpointer window, GFile *file, const char *text)
{
  mallette_window_open_file (window, file);
}

void
mallette_window_choose_file (MalletteWindow *window)
{
  mallette_dialog_choose_file (window, _ ("Ouvrir une partie"), NULL, file_chosen_cb, NULL);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteWindow) window = data;
  g_autofree char *raw = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *text = raw ? mallette_text_decode (raw, strlen (raw), NULL) : NULL;
  g_autoptr (MalletteMatch) match = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (!text || !*g_strstrip (text)) {
    mallette_window_toast (window, _ ("Le presse-papiers ne contient pas de texte."));
    return;
  }

  if (strlen (text) < MAX_POSITION_LENGTH && !strchr (text, '\n'))
    match = mallette_position_read (
      mallette_store_get_registry (mallette_window_get_store (window)), text,
      mallette_window_get_match (window), &error);

  /* One line with neither a move number nor a tag was meant as a position. */
  if (match)
    mallette_window_show_position (window, match);
  else if (error && !strpbrk (text, ".[{"))
    mallette_dialog_show_error (window, _ ("Impossible d’ouvrir la partie"), error);
  else
    start_reading (window, NULL, text);
}

void
mallette_window_paste (MalletteWindow *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, pasted_cb,
                                 g_object_ref (window));
}
