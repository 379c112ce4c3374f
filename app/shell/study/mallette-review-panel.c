#include "mallette-review-panel.h"

#include "kit/mallette-kit.h"
#include <math.h>

#include "mallette-review-graph.h"
#include "shell/mallette-badge.h"
#include "shell/mallette-rows.h"

#define MAX_MISTAKES_SHOWN 30
#define PROGRESS_MS 100
#define PROGRESS_SCALE 1000

typedef struct
{
  MalletteMatch *match; /* a copy, which is the thread's until it returns */
  int done;             /* atomic, out of PROGRESS_SCALE */
} Work;

struct _MalletteReviewPanel
{
  AdwBin parent_instance;

  MallettePlace *place;
  MalletteMatch *match;
  MalletteReview *review;
  GArray *mistakes;
  Work *work;
  GCancellable *cancellable;
  GtkWidget *bar;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MalletteReviewPanel, mallette_review_panel, ADW_TYPE_BIN)

static char *
describe_seat (const MalletteReview *review, int seat)
{
  guint count = mallette_review_count_decisions (review, seat);
  g_autofree char *loss = mallette_unit_format_loss (
    review->unit, mallette_review_sum_losses (review, seat) / MAX (count, 1));
  GString *text = g_string_new (NULL);

  if (count == 0)
    g_string_append (text, _ ("Aucune décision jugée."));
  else
    /* Translators: a number, then a loss with its unit. */
    g_string_printf (text,
                     g_dngettext (GETTEXT_PACKAGE, "Perte moyenne sur %u décision : %s.",
                                  "Perte moyenne sur %u décisions : %s.", count),
                     count, loss);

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
mistake_activated_cb (GtkWidget *row, MalletteReviewPanel *self)
{
  const MalletteVerdict *mistake = &g_array_index (self->mistakes, MalletteVerdict,
                                                   mallette_get_index (row));
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_ancestor (row, ADW_TYPE_FLAP));

  mallette_place_try_alternative (self->place, mistake->step, mistake->best);
  if (adw_flap_get_folded (flap))
    adw_flap_set_reveal_flap (flap, FALSE);
}

static void
add_mistakes (MalletteReviewPanel *self, GtkWidget *page)
{
  const MalletteRules *rules = mallette_match_get_game (self->match)->rules;
  AdwPreferencesGroup *group = mallette_rows_add_group (
    page, _ ("Les tournants"),
    self->mistakes->len ? _ ("Choisissez une erreur pour voir le meilleur coup, et rejouer de là.")
    : mallette_review_is_partial (self->review) ? _ ("Aucune erreur notable dans les coups jugés.")
                                                : _ ("Aucune erreur notable."));
  const char *names[MALLETTE_MAX_SEATS];

  mallette_match_get_names (self->match, names);
  for (guint i = 0; i < MIN (self->mistakes->len, MAX_MISTAKES_SHOWN); i++) {
    const MalletteVerdict *mistake = &g_array_index (self->mistakes, MalletteVerdict, i);
    g_autofree char *amount = mallette_unit_format_loss (self->review->unit, mistake->loss);
    /* Translators: %s is a loss with its unit. */
    g_autofree char *loss = g_strdup_printf (_ ("Perte : %s"), amount);
    g_autofree char *sentence = NULL;
    MalletteState state;
    GtkWidget *row;

    mallette_match_copy_state_at (self->match, mistake->step, &state);
    sentence = mallette_rules_describe (rules, &state, mistake->move, mistake->seat, names);
    row = mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                                  sentence ? sentence : names[mistake->seat], loss);
    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
    mallette_connect_indexed (self, row, i, "activated", G_CALLBACK (mistake_activated_cb));
  }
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

  self->mistakes = mallette_review_list_mistakes (self->review);
  warn_if_partial (self->review, page);
  if (self->review->verdicts->len > 0)
    mallette_review_graph_add (page, self->review, self->match);
  add_seats (self, page);
  add_mistakes (self, page);
  adw_bin_set_child (ADW_BIN (self), page);
}

static void
progress_cb (double done, gpointer data)
{
  g_atomic_int_set (&((Work *) data)->done, (int) (done * PROGRESS_SCALE));
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, .move_ms = MALLETTE_REVIEW_MOVE_MS };
  Work *work = data;

  g_task_return_pointer (task,
                         mallette_review_new (work->match, &judge, cancellable, progress_cb, work),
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
  stop_cb (MALLETTE_REVIEW_PANEL (widget));

  GTK_WIDGET_CLASS (mallette_review_panel_parent_class)->unroot (widget);
}

static void
mallette_review_panel_finalize (GObject *object)
{
  MalletteReviewPanel *self = MALLETTE_REVIEW_PANEL (object);

  g_clear_object (&self->place);
  g_clear_object (&self->cancellable);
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
  MalletteReviewPanel *self = g_object_new (MALLETTE_TYPE_REVIEW_PANEL, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, reviewed_cb, g_object_ref (self));

  self->place = g_object_ref (place);
  self->match = mallette_match_copy (match);
  self->work = g_new0 (Work, 1);
  self->work->match = self->match;
  self->progress_source = g_timeout_add (PROGRESS_MS, update_bar_cb, self);
  mallette_match_go_to_end (self->match);

  /* A review that is stopped still shows what it has found. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, self->work, NULL);
  g_task_run_in_thread (task, review_in_thread);

  return GTK_WIDGET (self);
}
