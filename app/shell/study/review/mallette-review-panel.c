#include "mallette-review-panel.h"

#include "kit/mallette-kit.h"
#include <math.h>

#include "mallette-drill.h"
#include "mallette-review-graph.h"
#include "shell/mallette-dialogs.h"
#include "shell/widgets/mallette-badge.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-rows.h"

#define MAX_MISTAKES_SHOWN 60
#define LONGEST_NAME 12
#define DRILL_WIDTH 720
#define DRILL_HEIGHT 720
#define PROGRESS_MS 100
#define PROGRESS_SCALE 1000

typedef struct
{
  MalletteMatch *match; /* a copy, which is the thread's until it returns */
  MallettePlayer judge;
  int done; /* atomic, out of PROGRESS_SCALE */
} Work;

struct _MalletteReviewPanel
{
  AdwBin parent_instance;

  MallettePlace *place;
  MalletteMatch *original;
  MalletteMatch *match; /* as it was reviewed */
  MalletteReview *review;
  MallettePlayer judge;
  GArray *mistakes; /* those that have a row, in the order of play */
  int seat;         /* whose they are, or negative for everybody's */
  GtkWidget *graph;
  GtkWidget *list;
  GtkWidget *drill_button;
  Work *work;
  GCancellable *cancellable;
  GtkWidget *bar;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MalletteReviewPanel, mallette_review_panel, ADW_TYPE_BIN)

static char *
describe_seat (const MalletteReview *review, int seat)
{
  g_autofree char *mark = mallette_review_write_mark (review, seat);
  g_autofree char *tally = mallette_review_write_tally (review, seat);
  GString *text = g_string_new (mark);

  if (mallette_review_count_decisions (review, seat) > 0)
    g_string_append_printf (text, " · %s.", tally);

  if (review->has_luck) {
    g_string_append_c (text, ' ');
    g_string_append_printf (text,
                            review->n_seats == 2
                              /* Translators: %+.2f is a signed part of a win. */
                              ? _ ("Apport du hasard : %+.2f victoire.")
                              /* Translators: %+.2f is a signed part of a win. */
                              : _ ("Apport du hasard et des autres : %+.2f victoire."),
                            mallette_review_measure_luck (review, seat));
  }

  return g_string_free (text, FALSE);
}

static void
add_seats (MalletteReviewPanel *self, GtkWidget *page)
{
  AdwPreferencesGroup *group = mallette_rows_add_group (page, NULL, NULL);

  for (int seat = 0; seat < self->review->n_seats; seat++) {
    g_autofree char *text = describe_seat (self->review, seat);

    adw_action_row_add_prefix (
      mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                              mallette_match_get_seat (self->match, seat)->name, text),
      mallette_badge_new (mallette_match_get_seat (self->match, seat)->colour));
  }
}

static void
uncover_table (MalletteReviewPanel *self)
{
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_FLAP));

  if (flap && adw_flap_get_folded (flap))
    adw_flap_set_reveal_flap (flap, FALSE);
}

/* Whether the game as played still starts with the @n_steps steps that were reviewed. */
static gboolean
still_holds (MalletteReviewPanel *self, guint n_steps)
{
  const MalletteNode *node = mallette_match_get_root (self->original);

  for (guint i = 0; i < n_steps; i++) {
    node = mallette_node_get_next (node);
    if (!node ||
        mallette_node_get_step (node).move != mallette_match_get_step (self->match, i).move)
      return FALSE;
  }

  return TRUE;
}

static void
mistake_activated_cb (MalletteReviewPanel *self, GtkListBoxRow *row)
{
  const MalletteVerdict *mistake = &g_array_index (self->mistakes, MalletteVerdict,
                                                   gtk_list_box_row_get_index (row));

  if (still_holds (self, mistake->start) &&
      mallette_place_try_alternative (self->place, mistake->start, &mistake->better))
    uncover_table (self);
  else
    gtk_widget_error_bell (GTK_WIDGET (row));
}

static void
seek_cb (gpointer data, guint n_steps)
{
  if (still_holds (data, n_steps))
    mallette_place_look_at (MALLETTE_REVIEW_PANEL (data)->place, n_steps);
}

static void
sight_cb (MalletteReviewPanel *self)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);

  if (self->graph)
    mallette_review_graph_set_cursor (self->graph, sight->on_side_line ? -1 : (int) sight->n_steps);
}

static void
drill_closed_cb (MalletteReviewPanel *self)
{
  gtk_widget_set_opacity (self->list, 1);
}

/* It starts at the mistake on the table, if there is one. The rows and an analysis would give the
 * answers away. */
static void
drill_cb (MalletteReviewPanel *self)
{
  guint n_steps = mallette_place_get_sight (self->place)->n_steps, first = 0;
  GtkWidget *drill;

  for (guint i = 0; i < self->mistakes->len; i++) {
    if (g_array_index (self->mistakes, MalletteVerdict, i).start == n_steps)
      first = i;
  }
  if (mallette_place_get_sight (self->place)->has_advice)
    seek_cb (self, MIN (n_steps, self->review->n_steps));

  gtk_widget_activate_action (GTK_WIDGET (self), "table.stop-analysis", NULL);

  drill = mallette_drill_new (self->match, &self->judge, self->mistakes, first);
  gtk_widget_set_opacity (self->list, 0);
  g_signal_connect_object (drill, "unmap", G_CALLBACK (drill_closed_cb), self, G_CONNECT_SWAPPED);
  mallette_dialog_show (self, _ ("Réessayer"), drill, DRILL_WIDTH, DRILL_HEIGHT);
}

static void
add_line (GtkWidget *box, const char *text, const char *first_class, const char *second_class)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                                "css-classes", (const char *[]){ first_class, second_class, NULL },
                                NULL));
}

static GtkWidget *
mistake_row_new (const MalletteVerdict *mistake, MalletteMatch *match)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 10, "css-classes",
                                 (const char *[]){ "verdict", NULL }, NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", TRUE, NULL);
  GtkWidget *badge = mallette_badge_new (mallette_match_get_seat (match, mistake->seat)->colour);
  g_autofree char *move = mallette_verdict_write_move (mistake, match);
  g_autofree char *grade = mallette_verdict_write_grade (mistake);
  g_autofree char *better = mallette_verdict_write_better (mistake, match);

  add_line (lines, move, "heading", NULL);
  add_line (lines, grade, "caption", mallette_grade_to_word (mistake->grade));
  add_line (lines, better, "caption", NULL);
  gtk_widget_set_valign (badge, GTK_ALIGN_START);
  gtk_widget_set_tooltip_text (badge, mallette_match_get_seat (match, mistake->seat)->name);
  gtk_box_append (GTK_BOX (box), badge);
  gtk_box_append (GTK_BOX (box), lines);

  return box;
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return (int) ((const MalletteVerdict *) a)->step - (int) ((const MalletteVerdict *) b)->step;
}

static void
fill_mistakes (MalletteReviewPanel *self)
{
  g_autoptr (GArray) all = mallette_review_list_mistakes (self->review);
  GtkListBoxRow *row;

  g_clear_pointer (&self->mistakes, g_array_unref);
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (MalletteVerdict));
  for (guint i = 0; i < all->len && self->mistakes->len < MAX_MISTAKES_SHOWN; i++) {
    if (self->seat < 0 || g_array_index (all, MalletteVerdict, i).seat == self->seat)
      g_array_append_val (self->mistakes, g_array_index (all, MalletteVerdict, i));
  }
  g_array_sort (self->mistakes, compare_steps);

  while ((row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), 0)))
    gtk_list_box_remove (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
  for (guint i = 0; i < self->mistakes->len; i++)
    gtk_list_box_append (
      GTK_LIST_BOX (self->list),
      mistake_row_new (&g_array_index (self->mistakes, MalletteVerdict, i), self->match));
  gtk_widget_set_sensitive (self->drill_button, self->mistakes->len > 0);
}

static void
seat_chosen_cb (MalletteReviewPanel *self, GParamSpec *pspec, GtkDropDown *choice)
{
  self->seat = (int) gtk_drop_down_get_selected (choice) - 1;
  fill_mistakes (self);
}

static GtkWidget *
seat_choice_new (MalletteReviewPanel *self)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("Tous"), NULL });
  GtkWidget *choice;

  for (int seat = 0; seat < self->review->n_seats; seat++) {
    g_autofree char *name = mallette_excerpt (mallette_match_get_seat (self->match, seat)->name,
                                              LONGEST_NAME);

    gtk_string_list_append (names, name);
  }

  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gtk_widget_set_hexpand (choice, TRUE);
  gtk_widget_set_visible (choice, self->review->n_seats > 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Joueur dont on montre les erreurs"), -1);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (seat_chosen_cb), self,
                           G_CONNECT_SWAPPED);

  return choice;
}

static void
add_mistakes (MalletteReviewPanel *self, GtkWidget *page)
{
  g_autoptr (GArray) all = mallette_review_list_mistakes (self->review);
  AdwPreferencesGroup *group = mallette_rows_add_group (
    page, _ ("Les tournants"),
    all->len ? _ ("Choisissez une erreur pour voir le meilleur coup, et rejouer de là.")
    : mallette_review_is_partial (self->review) ? _ ("Aucune erreur notable dans les coups jugés.")
                                                : _ ("Aucune erreur notable."));
  GtkWidget *tools;

  if (all->len == 0)
    return;

  self->drill_button = gtk_button_new_with_label (_ ("Réessayer"));
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "boxed-list", NULL }, NULL);
  gtk_list_box_set_placeholder (GTK_LIST_BOX (self->list),
                                g_object_new (GTK_TYPE_LABEL, "label", _ ("Aucune erreur notable."),
                                              "wrap", TRUE, "css-classes",
                                              (const char *[]){ "verdict", NULL }, NULL));
  g_signal_connect_object (self->drill_button, "clicked", G_CALLBACK (drill_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "row-activated", G_CALLBACK (mistake_activated_cb), self,
                           G_CONNECT_SWAPPED);

  tools = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-bottom", 12, NULL);
  gtk_box_append (GTK_BOX (tools), seat_choice_new (self));
  gtk_box_append (GTK_BOX (tools), self->drill_button);
  adw_preferences_group_add (group, tools);
  adw_preferences_group_add (group, self->list);
  fill_mistakes (self);
}

static void
warn_if_partial (const MalletteReview *review, GtkWidget *page)
{
  g_autofree char *text = NULL;
  AdwActionRow *row;

  if (!mallette_review_is_partial (review))
    return;

  /* Translators: "Elle" is the review; %.0f is a percentage. */
  text = g_strdup_printf (
    _ ("Elle a été arrêtée à %.0f %% de la partie : la suite n’est pas jugée."),
    floor (100.0 * review->n_reviewed / review->n_steps));
  row = mallette_group_add_row (mallette_rows_add_group (page, NULL, NULL), ADW_TYPE_ACTION_ROW,
                                _ ("Analyse partielle"), text);
  adw_action_row_add_prefix (row, gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
}

static void
show_review (MalletteReviewPanel *self)
{
  GtkWidget *page = mallette_rows_new ();

  warn_if_partial (self->review, page);
  if (self->review->verdicts->len > 0)
    self->graph = mallette_review_graph_add (page, self->review, self->match, seek_cb, self);
  add_seats (self, page);
  add_mistakes (self, page);
  adw_bin_set_child (ADW_BIN (self), page);
  g_signal_connect_object (self->place, "sight", G_CALLBACK (sight_cb), self, G_CONNECT_SWAPPED);
  sight_cb (self);
}

static void
progress_cb (double done, gpointer data)
{
  g_atomic_int_set (&((Work *) data)->done, (int) (done * PROGRESS_SCALE));
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  g_task_return_pointer (
    task, mallette_review_new (work->match, &work->judge, cancellable, progress_cb, work),
    (GDestroyNotify) mallette_review_free);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteReviewPanel) self = data;

  self->review = g_task_propagate_pointer (G_TASK (result), NULL);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->work, g_free);
  if (gtk_widget_get_root (GTK_WIDGET (self)))
    show_review (self);
}

static gboolean
update_bar_cb (gpointer data)
{
  MalletteReviewPanel *self = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar),
                                 (double) g_atomic_int_get (&self->work->done) / PROGRESS_SCALE);

  return G_SOURCE_CONTINUE;
}

static void
stop_cb (MalletteReviewPanel *self)
{
  g_cancellable_cancel (self->cancellable);
}

static void
mallette_review_panel_unroot (GtkWidget *widget)
{
  MalletteReviewPanel *self = MALLETTE_REVIEW_PANEL (widget);

  stop_cb (self);
  g_signal_handlers_disconnect_by_data (self->place, self);

  GTK_WIDGET_CLASS (mallette_review_panel_parent_class)->unroot (widget);
}

static void
mallette_review_panel_finalize (GObject *object)
{
  MalletteReviewPanel *self = MALLETTE_REVIEW_PANEL (object);

  g_clear_object (&self->place);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->original, mallette_match_unref);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->review, mallette_review_free);
  g_clear_pointer (&self->mistakes, g_array_unref);

  G_OBJECT_CLASS (mallette_review_panel_parent_class)->finalize (object);
}

static void
mallette_review_panel_class_init (MalletteReviewPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_review_panel_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = mallette_review_panel_unroot;
}

static void
mallette_review_panel_init (MalletteReviewPanel *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 18, "valign", GTK_ALIGN_CENTER, "margin-start", 24, "margin-end",
                                 24, NULL);
  GtkWidget *stop = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Arrêter"), "halign",
                                  GTK_ALIGN_CENTER, NULL);

  self->cancellable = g_cancellable_new ();
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "text", _ ("L’ordinateur revoit chaque coup…"),
                            "show-text", TRUE, NULL);
  g_signal_connect_swapped (stop, "clicked", G_CALLBACK (stop_cb), self);
  gtk_box_append (GTK_BOX (box), self->bar);
  gtk_box_append (GTK_BOX (box), stop);
  adw_bin_set_child (ADW_BIN (self), box);
}

GtkWidget *
mallette_review_panel_new (MalletteMatch *match, MallettePlace *place)
{
  const MalletteGame *game = mallette_match_get_game (match);
  MalletteReviewPanel *self = g_object_new (MALLETTE_TYPE_REVIEW_PANEL, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, reviewed_cb, g_object_ref (self));

  self->place = g_object_ref (place);
  self->match = mallette_match_copy (match);
  self->original = mallette_match_ref (match);
  self->seat = MALLETTE_NOBODY;
  self->judge =
    (MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, mallette_analyst_get_nodes (game),
                      .unit = mallette_game_get_unit (game, mallette_match_get_setup (match)) };
  self->work = g_new0 (Work, 1);
  self->work->judge = self->judge;
  self->work->match = self->match;
  self->progress_source = g_timeout_add (PROGRESS_MS, update_bar_cb, self);
  mallette_match_go_to_end (self->match);
  if (!mallette_match_is_finished (match))
    mallette_match_seek (self->match, mallette_place_count_reviewable (place));
  mallette_place_open_past (place);

  /* A review that is stopped still shows what it has found. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, self->work, NULL);
  g_task_run_in_thread (task, review_in_thread);

  return GTK_WIDGET (self);
}
