#include "mallette-results-page.h"

#include <glib/gi18n-lib.h>

#include "mallette-gallery.h"
#include "mallette-summary-list.h"
#include "referee/people/mallette-history.h"
#include "referee/people/mallette-results.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"

struct _MalletteResultsPage
{
  MallettePage parent_instance;

  AdwBin *people;
  AdwBin *games;
  GtkEditable *search;
  AdwStatusPage *status;
  GtkStack *lists;

  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (MalletteResultsPage, mallette_results_page, MALLETTE_TYPE_PAGE)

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
update (MalletteResultsPage *self)
{
  GtkWidget *list = self->reading ? adw_bin_get_child (self->games) : NULL;
  gboolean is_filled;

  if (!list)
    return;

  is_filled = mallette_summary_list_search (MALLETTE_SUMMARY_LIST (list), self->search) > 0;
  gtk_widget_set_visible (GTK_WIDGET (self->games), is_filled);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !is_filled);
}

/* A search is for the games, whichever list was in view when it was typed. */
static void
search_changed_cb (MalletteResultsPage *self)
{
  if (self->reading)
    gtk_stack_set_visible_child_name (self->lists, "games");
  update (self);
}

static void
history_read_cb (gpointer data, GPtrArray *history)
{
  MalletteResultsPage *self = data;
  g_autoptr (GArray)
    results = mallette_results_new_for_history (mallette_settings_get_people (), history);
  GListStore *games = g_list_store_new (MALLETTE_TYPE_PAST_GAME);
  GtkWidget *list;

  g_list_store_splice (games, 0, 0, history->pdata, history->len);
  list = mallette_summary_list_new (G_LIST_MODEL (games), sum_up_game);
  g_signal_connect (list, "open", G_CALLBACK (open_cb), NULL);
  adw_bin_set_child (self->games, list);
  adw_bin_set_child (self->people, mallette_gallery_new (results));

  if (history->len == 0)
    adw_status_page_set_description (
      self->status, _ ("Les parties terminées viendront ici, avec les résultats de chacun."));
  if (gtk_stack_get_visible_child (self->lists) != GTK_WIDGET (self->people))
    update (self);
}

static void
mallette_results_page_constructed (GObject *object)
{
  MalletteResultsPage *self = MALLETTE_RESULTS_PAGE (object);

  G_OBJECT_CLASS (mallette_results_page_parent_class)->constructed (object);

  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  mallette_history_read_async (mallette_page_get_store (self), self->reading, history_read_cb,
                               self);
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
search_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_stack_set_visible_child_name (MALLETTE_RESULTS_PAGE (widget)->lists, "games");
  gtk_widget_grab_focus (GTK_WIDGET (MALLETTE_RESULTS_PAGE (widget)->search));
}

static void
mallette_results_page_class_init (MalletteResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mallette_results_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = mallette_results_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-results-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, people);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, games);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, status);
  gtk_widget_class_bind_template_child (widget_class, MalletteResultsPage, lists);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.library", NULL);
  gtk_widget_class_install_action (widget_class, "results.search", NULL, search_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "results.search",
                                       NULL);
}

static void
mallette_results_page_init (MalletteResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->reading = g_cancellable_new ();
}
