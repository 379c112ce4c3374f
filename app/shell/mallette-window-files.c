#include "mallette-window-files.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-text.h"
#include "mallette-dialogs.h"
#include "shell/study/editor/mallette-position.h"

#define MAX_POSITION_LENGTH 400
#define PATIENCE_MS 500
#define OPENING_KEY "mallette-opening"

/* The last file that was asked for, until its reading ends. */
typedef struct
{
  MalletteWindow *window;
  MalletteRecordFile *file;
  gboolean is_shown;
  guint patience;
  AdwToast *toast; /* that says it is being read, while it has nothing to show */
} Opening;

static void
stop_waiting (Opening *opening)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&opening->toast);

  g_clear_handle_id (&opening->patience, g_source_remove);
  if (toast)
    adw_toast_dismiss (toast);
}

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  stop_waiting (opening);
  g_signal_handlers_disconnect_by_data (opening->file, opening);
  if (!opening->is_shown)
    mallette_record_file_stop (opening->file);
  g_object_unref (opening->file);
  g_free (opening);
}

static void
toast_dismissed_cb (AdwToast *toast, Opening *opening)
{
  g_signal_handlers_disconnect_by_data (toast, opening);
  g_clear_object (&opening->toast);
}

static gboolean
patience_cb (gpointer data)
{
  Opening *opening = data;

  opening->patience = 0;
  if (!gtk_widget_get_visible (GTK_WIDGET (opening->window)))
    return G_SOURCE_REMOVE;

  opening->toast = g_object_new (ADW_TYPE_TOAST, "title", _ ("Lecture du fichier"), "button-label",
                                 _ ("Arrêter"), "timeout", 0, NULL);
  g_signal_connect_object (opening->toast, "button-clicked", G_CALLBACK (mallette_record_file_stop),
                           opening->file, G_CONNECT_SWAPPED);
  g_signal_connect (opening->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), opening);
  mallette_window_add_toast (opening->window, opening->toast);

  return G_SOURCE_REMOVE;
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
show_save (MalletteWindow *window, MalletteRecordFile *file)
{
  g_autofree char *name = find_in_store (window, mallette_record_file_get_path (file));

  if (name)
    mallette_window_resume (window, name);
  else
    mallette_window_show_match (window, mallette_record_file_get_save (file), NULL);
}

static void
advanced_cb (MalletteRecordFile *file, Opening *opening)
{
  MalletteFileState state = mallette_record_file_get_state (file);
  g_autoptr (MalletteRecord) first = mallette_record_file_dup_first (file);
  gboolean shows = first && !opening->is_shown && state != MALLETTE_FILE_STOPPED;
  MalletteWindow *window = opening->window;

  opening->is_shown |= shows;
  if (shows)
    stop_waiting (opening);
  if (state != MALLETTE_FILE_READING)
    g_object_set_data (G_OBJECT (window), OPENING_KEY, NULL);
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (mallette_record_file_get_save (file))
    show_save (window, file);
  else if (shows)
    mallette_window_show_records (window, file);

  if (state == MALLETTE_FILE_REFUSED || (!first && mallette_record_file_get_error (file)))
    mallette_dialog_show_error (window,
                                first ? _ ("Le fichier n’a pas été lu en entier")
                                      : _ ("Impossible d’ouvrir la partie"),
                                mallette_record_file_get_error (file));
}

static void
start_reading (MalletteWindow *window, const char *path, const char *text)
{
  MalletteStore *store = mallette_window_get_store (window);
  Opening *opening = g_new0 (Opening, 1);

  mallette_store_flush (store);
  opening->window = window;
  opening->file = mallette_record_file_new (mallette_store_get_registry (store), path, text);
  opening->patience = g_timeout_add (PATIENCE_MS, patience_cb, opening);
  g_signal_connect (opening->file, "advanced", G_CALLBACK (advanced_cb), opening);
  g_object_set_data_full (G_OBJECT (window), OPENING_KEY, opening, opening_free);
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
