#include "mallette-records-page.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-records.h"
#include "shell/mallette-rows.h"
#include "shell/mallette-window.h"

#define MAX_MATCHES_SHOWN 50

/* Read in a thread, since every save is replayed. */
typedef struct
{
  MalletteRegistry *registry;
  GStrv paths; /* the latest first */
  GArray *records;
  GPtrArray *latest;     /* MalletteMatch, oldest first */
  GPtrArray *unreadable; /* messages */
} History;

struct _MalletteRecordsPage
{
  AdwBin parent_instance;

  GtkWidget *page;
  GPtrArray *latest;
};

G_DEFINE_FINAL_TYPE (MalletteRecordsPage, mallette_records_page, ADW_TYPE_BIN)

static void
history_free (gpointer data)
{
  History *history = data;

  g_strfreev (history->paths);
  g_array_unref (history->records);
  g_ptr_array_unref (history->latest);
  g_ptr_array_unref (history->unreadable);
  g_free (history);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  History *history = data;

  for (guint i = g_strv_length (history->paths); i-- > 0;) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MalletteMatch)
      match = mallette_save_read (history->registry, history->paths[i], &error);

    if (!match) {
      g_ptr_array_add (history->unreadable, g_strdup (error->message));
      continue;
    }

    mallette_match_seek (match, mallette_match_get_length (match));
    mallette_records_add (history->records, match);
    if (i < MAX_MATCHES_SHOWN)
      g_ptr_array_add (history->latest, g_steal_pointer (&match));
  }

  g_task_return_boolean (task, TRUE);
}

static char *
describe_tally (const MalletteTally *tally)
{
  GString *text = g_string_new (NULL);

  if (tally->n_played) {
    /* Translators: the wins, then the games played. */
    mallette_add_sentence (
      text,
      g_dngettext (GETTEXT_PACKAGE, "%u victoire sur %u.", "%u victoires sur %u.", tally->n_won),
      tally->n_won, tally->n_played);
    if (tally->n_drawn)
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%u nulle.", "%u nulles.", tally->n_drawn),
        tally->n_drawn);
    if (!(tally->game->flags & MALLETTE_GAME_CLOCKS))
      /* Translators: %d is a score. */
      mallette_add_sentence (text, _ ("Meilleur score : %d."), tally->best_score);
    if (tally->best_streak > 1)
      /* Translators: two numbers of wins in a row. */
      mallette_add_sentence (text, _ ("Série en cours : %d, record : %d."), MAX (tally->streak, 0),
                             tally->best_streak);
  }

  if (tally->n_assisted)
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%u partie avec aide, comptée à part.",
                                        "%u parties avec aide, comptées à part.",
                                        tally->n_assisted),
                           tally->n_assisted);

  return g_string_free (text, FALSE);
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const MalletteTally *one = a, *other = b;
  int order = g_utf8_collate (one->person, other->person);

  if (!order)
    order = g_utf8_collate (mallette_game_translate (one->game, one->game->name),
                            mallette_game_translate (other->game, other->game->name));

  return order ? order : (int) one->level - (int) other->level;
}

static void
add_people (MalletteRecordsPage *self, GArray *records)
{
  AdwPreferencesGroup *group = NULL;

  g_array_sort (records, compare_tallies);
  for (guint i = 0; i < records->len; i++) {
    const MalletteTally *tally = &g_array_index (records, MalletteTally, i);
    gboolean has_level = tally->level != MALLETTE_LEVEL_HUMAN &&
                         tally->game->kind != MALLETTE_KIND_LUCK;
    g_autofree char *title = g_strjoin (
      " · ", mallette_game_translate (tally->game, tally->game->name),
      has_level ? mallette_level_get_name (tally->level) : NULL, NULL);
    g_autofree char *text = describe_tally (tally);

    if (i == 0 || !g_str_equal (tally->person, tally[-1].person))
      group = mallette_page_add_group (self->page, tally->person, NULL);
    mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, title, text);
  }
}

static void
replay_cb (GtkWidget *row, MalletteRecordsPage *self)
{
  MalletteMatch *match = self->latest->pdata[mallette_get_index (row)];

  /* Whoever plays on from here knows how it went. */
  mallette_match_get_facts (match)->assisted = TRUE;
  mallette_match_seek (match, 0);
  mallette_window_show_match (mallette_window_of (self), match, NULL);
}

static void
add_matches (MalletteRecordsPage *self)
{
  AdwPreferencesGroup *group = mallette_page_add_group (
    self->page, _ ("Dernières parties"),
    self->latest->len ? NULL
                      : _ ("Les parties terminées viendront ici, avec les résultats de chacun."));

  for (guint i = self->latest->len; i-- > 0;) {
    MalletteMatch *match = self->latest->pdata[i];
    const MalletteGame *game = mallette_match_get_game (match);
    gint64 started = mallette_match_get_facts (match)->started;
    g_autoptr (GDateTime) time = started ? g_date_time_new_from_unix_local (started) : NULL;
    g_autofree char *date = time ? g_date_time_format (time, "%F %R") : NULL;
    g_autofree char *result = mallette_match_is_finished (match)
                                ? mallette_match_describe_result (match)
                                : g_strdup (_ ("Partie inachevée"));
    g_autofree char *text = g_strjoin (" · ", result, date, NULL);
    GtkWidget *row = mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                                             mallette_game_translate (game, game->name), text);

    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               gtk_image_new_from_icon_name ("go-next-symbolic"));
    mallette_connect_indexed (self, row, i, "activated", G_CALLBACK (replay_cb));
  }
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteRecordsPage) self = data;
  History *history = g_task_get_task_data (G_TASK (result));
  AdwPreferencesGroup *group = NULL;

  self->latest = g_ptr_array_ref (history->latest);
  add_people (self, history->records);
  add_matches (self);

  for (guint i = 0; i < MIN (history->unreadable->len, MAX_MATCHES_SHOWN); i++) {
    group = group ? group
                  : mallette_page_add_group (self->page, _ ("Fichiers laissés de côté"), NULL);
    mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, _ ("Partie illisible"),
                            history->unreadable->pdata[i]);
  }
}

static void
mallette_records_page_finalize (GObject *object)
{
  g_clear_pointer (&MALLETTE_RECORDS_PAGE (object)->latest, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_records_page_parent_class)->finalize (object);
}

static void
mallette_records_page_class_init (MalletteRecordsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_records_page_finalize;
}

static void
mallette_records_page_init (MalletteRecordsPage *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, read_cb, g_object_ref (self));
  History *history = g_new (History, 1);

  self->page = mallette_page_new ();
  adw_bin_set_child (ADW_BIN (self), mallette_frame_new (_ ("Résultats"), self->page));

  *history = (History){
    .registry = mallette_get_registry (),
    .paths = mallette_store_list_history (mallette_get_store (), NULL),
    .records = mallette_records_new (),
    .latest = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref),
    .unreadable = g_ptr_array_new_with_free_func (g_free),
  };
  g_task_set_task_data (task, history, history_free);
  g_task_run_in_thread (task, read_in_thread);
}
