#include "mallette-results-page.h"

#include <glib/gi18n-lib.h>

#include "referee/mallette-results.h"
#include "shell/mallette-rows.h"

#define MAX_MATCHES_SHOWN 50

/* Read in a thread, since every save is replayed. */
typedef struct
{
  MalletteRegistry *registry;
  GStrv paths; /* the latest first */
  GArray *results;
  GPtrArray *latest;     /* MalletteMatch, oldest first */
  GPtrArray *unreadable; /* messages */
} History;

struct _MalletteResultsPage
{
  MallettePage parent_instance;

  GtkWidget *page;
  GPtrArray *latest;
};

G_DEFINE_FINAL_TYPE (MalletteResultsPage, mallette_results_page, MALLETTE_TYPE_PAGE)

static void
history_free (gpointer data)
{
  History *history = data;

  g_strfreev (history->paths);
  g_array_unref (history->results);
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
    mallette_results_add (history->results, match);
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
add_people (MalletteResultsPage *self, GArray *results)
{
  AdwPreferencesGroup *group = NULL;

  g_array_sort (results, compare_tallies);
  for (guint i = 0; i < results->len; i++) {
    const MalletteTally *tally = &g_array_index (results, MalletteTally, i);
    gboolean has_level = tally->level != MALLETTE_LEVEL_HUMAN &&
                         tally->game->kind != MALLETTE_KIND_LUCK;
    g_autofree char *title = g_strjoin (
      " · ", mallette_game_translate (tally->game, tally->game->name),
      has_level ? mallette_level_get_name (tally->level) : NULL, NULL);
    g_autofree char *text = describe_tally (tally);

    if (i == 0 || !g_str_equal (tally->person, tally[-1].person))
      group = mallette_rows_add_group (self->page, tally->person, NULL);
    mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, title, text);
  }
}

static void
replay_cb (GtkWidget *row, MalletteResultsPage *self)
{
  MalletteMatch *match = self->latest->pdata[mallette_get_index (row)];

  /* Whoever plays on from here knows how it went. */
  mallette_match_get_facts (match)->assisted = TRUE;
  mallette_match_seek (match, 0);
  mallette_page_play (self, match, NULL);
}

static void
add_matches (MalletteResultsPage *self)
{
  AdwPreferencesGroup *group = mallette_rows_add_group (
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
  g_autoptr (MalletteResultsPage) self = data;
  History *history = g_task_get_task_data (G_TASK (result));
  AdwPreferencesGroup *group = NULL;

  self->latest = g_ptr_array_ref (history->latest);
  add_people (self, history->results);
  add_matches (self);

  for (guint i = 0; i < MIN (history->unreadable->len, MAX_MATCHES_SHOWN); i++) {
    group = group ? group
                  : mallette_rows_add_group (self->page, _ ("Fichiers laissés de côté"), NULL);
    mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, _ ("Partie illisible"),
                            history->unreadable->pdata[i]);
  }
}

static void
mallette_results_page_constructed (GObject *object)
{
  MalletteResultsPage *self = MALLETTE_RESULTS_PAGE (object);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, read_cb, g_object_ref (self));
  History *history = g_new (History, 1);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->constructed (object);

  self->page = mallette_rows_new ();
  adw_bin_set_child (ADW_BIN (self), mallette_frame_new (_ ("Résultats"), self->page));

  *history = (History){
    .registry = mallette_page_get_registry (self),
    .paths = mallette_store_list_history (mallette_page_get_store (self), NULL),
    .results = mallette_results_new (),
    .latest = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref),
    .unreadable = g_ptr_array_new_with_free_func (g_free),
  };
  g_task_set_task_data (task, history, history_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
mallette_results_page_finalize (GObject *object)
{
  g_clear_pointer (&MALLETTE_RESULTS_PAGE (object)->latest, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->finalize (object);
}

static void
mallette_results_page_class_init (MalletteResultsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = mallette_results_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = mallette_results_page_finalize;
}

static void
mallette_results_page_init (MalletteResultsPage *self)
{
}
