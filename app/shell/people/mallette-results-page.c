#include "mallette-results-page.h"

#include <glib/gi18n-lib.h>

#include "mallette-summary-list.h"
#include "referee/mallette-history.h"
#include "referee/mallette-results.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"

struct _MalletteResultsPage
{
  MallettePage parent_instance;

  GtkWidget *controls;
  GtkEditable *search;
  AdwStatusPage *status;
  GtkStack *lists;

  GCancellable *reading;
  GArray *results;
};

G_DEFINE_FINAL_TYPE (MalletteResultsPage, mallette_results_page, MALLETTE_TYPE_PAGE)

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
    if (!(tally->game->flags & MALLETTE_GAME_CLOCKS) && tally->best_score != MALLETTE_NO_SCORE)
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

static const MalletteTally *
get_tally (gpointer item)
{
  return g_object_get_data (item, "tally");
}

static MalletteSummary
sum_up_tally (gpointer item)
{
  const MalletteTally *tally = get_tally (item);
  gboolean has_level = tally->level != MALLETTE_LEVEL_HUMAN &&
                       tally->game->kind != MALLETTE_KIND_LUCK;

  return (MalletteSummary){
    .section = g_strdup (mallette_person_get_name (
      mallette_people_find (mallette_settings_get_people (), tally->person))),
    .title = g_strdup (mallette_game_translate (tally->game, tally->game->name)),
    .aside = has_level ? g_strdup (mallette_level_get_name (tally->level)) : NULL,
    .text = describe_tally (tally),
  };
}

static MalletteSummary
sum_up_game (gpointer item)
{
  const MallettePastGame *past = item;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (past->time);

  return (MalletteSummary){
    .section = time ? g_date_time_format (time, "%F") : NULL,
    .title = g_strdup (past->game ? mallette_game_translate (past->game, past->game->name)
                                  : _ ("Partie illisible")),
    .aside = time ? g_date_time_format (time, "%R") : NULL,
    .text = past->game ? g_strjoin (" · ", past->players, past->ending, NULL)
                       : g_strdup (past->ending),
    .opens = past->game != NULL,
  };
}

static void
open_cb (GtkWidget *list, const MallettePastGame *past)
{
  gtk_widget_activate_action (list, "win.replay", "^ay", past->name);
}

static void
show_status (MalletteResultsPage *self,
             const char *icon,
             const char *title,
             const char *description)
{
  g_object_set (self->status, "icon-name", icon, "title", title, "description", description,
                "child", NULL, "visible", TRUE, NULL);
}

static void
update (MalletteResultsPage *self)
{
  GtkWidget *list = self->reading ? gtk_stack_get_visible_child (self->lists) : NULL;
  gboolean is_filled;

  if (!list)
    return;

  is_filled = mallette_summary_list_search (MALLETTE_SUMMARY_LIST (list), self->search) > 0;
  gtk_widget_set_visible (GTK_WIDGET (self->lists), is_filled);
  if (is_filled)
    gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  else
    show_status (self, "edit-find-symbolic", _ ("Aucun résultat"), NULL);
}

static GListModel *
list_tallies (MalletteResultsPage *self, GPtrArray *history)
{
  GListStore *items = g_list_store_new (G_TYPE_OBJECT);

  for (guint i = history->len; i-- > 0;)
    mallette_results_add (self->results, mallette_settings_get_people (), history->pdata[i]);
  g_array_sort (self->results, compare_tallies);

  for (guint i = 0; i < self->results->len; i++) {
    g_autoptr (GObject) item = g_object_new (G_TYPE_OBJECT, NULL);

    g_object_set_data (item, "tally", &g_array_index (self->results, MalletteTally, i));
    g_list_store_append (items, item);
  }

  return G_LIST_MODEL (items);
}

static void
fill (MalletteResultsPage *self, GPtrArray *history)
{
  GListStore *games = g_list_store_new (MALLETTE_TYPE_PAST_GAME);
  GtkWidget *people = mallette_summary_list_new (list_tallies (self, history), sum_up_tally);
  GtkWidget *list;

  g_list_store_splice (games, 0, 0, history->pdata, history->len);
  list = mallette_summary_list_new (G_LIST_MODEL (games), sum_up_game);
  g_signal_connect (list, "open", G_CALLBACK (open_cb), NULL);

  gtk_stack_add_titled (self->lists, people, "people", _ ("Joueurs"));
  gtk_stack_add_titled (self->lists, list, "games", _ ("Parties"));
  if (self->results->len == 0)
    gtk_stack_set_visible_child (self->lists, list);
  gtk_widget_set_visible (self->controls, TRUE);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
}

static void
read_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  GPtrArray *history = mallette_history_read (store, cancellable);

  g_task_return_pointer (task, history, history ? (GDestroyNotify) g_ptr_array_unref : NULL);
}

static void
read_cb (GObject *store, GAsyncResult *result, gpointer self)
{
  /* NULL once it is cancelled, when the page is gone. */
  g_autoptr (GPtrArray) history = g_task_propagate_pointer (G_TASK (result), NULL);

  if (history && history->len > 0)
    fill (self, history);
  else if (history)
    show_status (self, "starred-symbolic", _ ("Aucun résultat"),
                 _ ("Les parties terminées viendront ici, avec les résultats de chacun."));
}

static void
mallette_results_page_constructed (GObject *object)
{
  MalletteResultsPage *self = MALLETTE_RESULTS_PAGE (object);
  g_autoptr (GTask)
    task = g_task_new (mallette_page_get_store (self), self->reading, read_cb, self);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->constructed (object);

  g_task_run_in_thread (task, read_in_thread);
}

static void
mallette_results_page_dispose (GObject *object)
{
  MalletteResultsPage *self = MALLETTE_RESULTS_PAGE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_RESULTS_PAGE);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->dispose (object);
}

static void
mallette_results_page_finalize (GObject *object)
{
  g_array_unref (MALLETTE_RESULTS_PAGE (object)->results);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->finalize (object);
}

static void
search_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MALLETTE_RESULTS_PAGE (widget)->search));
}

static void
mallette_results_page_class_init (MalletteResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mallette_results_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = mallette_results_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_results_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-results-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, controls);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, status);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, lists);
  gtk_widget_class_bind_template_callback (widget_class, update);

  gtk_widget_class_install_action (widget_class, "results.search", NULL, search_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "results.search",
                                       NULL);
}

static void
mallette_results_page_init (MalletteResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->reading = g_cancellable_new ();
  self->results = mallette_results_new ();
}
