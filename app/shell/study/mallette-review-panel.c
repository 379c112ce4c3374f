#include "mallette-review-panel.h"

#include "kit/mallette-kit.h"
#include "players/mallette-review.h"
#include "shell/mallette-badge.h"
#include "shell/mallette-rows.h"

#define GRAPH_HEIGHT 130
#define GRAPH_MARGIN 8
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

static int
count_seats (MalletteReviewPanel *self)
{
  return mallette_match_get_setup (self->match)->n_seats;
}

/* Between two seats one line tells it all: the first seat's chances. */
static gboolean
is_duel (MalletteReviewPanel *self)
{
  return count_seats (self) == 2 && self->review->unit == MALLETTE_UNIT_CHANCE &&
         !mallette_match_get_game (self->match)->rules->observe;
}

static MallettePoint
plot (MalletteReviewPanel *self,
      const MalletteVerdict *verdict,
      MalletteRect area,
      MallettePoint range)
{
  double height = CLAMP ((verdict->value - verdict->loss - range.x) / (range.y - range.x), 0, 1);

  return mallette_rect_at (area, (verdict->step + 1.0) / mallette_match_get_n_steps (self->match),
                           is_duel (self) && verdict->seat == 1 ? height : 1 - height);
}

/* The lowest and the highest value of the graph. */
static MallettePoint
measure_range (const MalletteReview *review)
{
  MallettePoint range = { 0, 1 };

  for (guint i = 0; i < review->verdicts->len && review->unit != MALLETTE_UNIT_CHANCE; i++) {
    const MalletteVerdict *verdict = &g_array_index (review->verdicts, MalletteVerdict, i);

    range = MALLETTE_POINT (MIN (range.x, verdict->value - verdict->loss),
                            MAX (range.y, verdict->value));
  }

  return range;
}

static void
draw_graph (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  MalletteReviewPanel *self = data;
  MalletteRect area = mallette_rect_inset (MALLETTE_RECT (0, 0, width, height), GRAPH_MARGIN);
  MallettePoint range = measure_range (self->review);
  GArray *verdicts = self->review->verdicts;

  mallette_rounded (cr, MALLETTE_RECT (0, 0, width, height), 12);
  mallette_fill (cr, 0x8a8d93, 1);
  mallette_line (cr, mallette_rect_at (area, 0, 0.5), mallette_rect_at (area, 1, 0.5));
  mallette_stroke (cr, 0, 0.3, 1);

  for (int seat = 0; seat < (is_duel (self) ? 1 : count_seats (self)); seat++) {
    for (guint i = 0; i < verdicts->len; i++) {
      const MalletteVerdict *verdict = &g_array_index (verdicts, MalletteVerdict, i);
      MallettePoint at = plot (self, verdict, area, range);

      if (verdict->seat == seat || is_duel (self))
        cairo_line_to (cr, at.x, at.y);
    }
    mallette_stroke (
      cr, mallette_colour_get_rgb (mallette_match_get_seat (self->match, seat)->colour), 1, 2.5);
  }

  /* The turning points: the worst mistakes, under the mark of whoever made them. */
  for (guint i = MIN (self->mistakes->len, 5); i-- > 0;) {
    const MalletteVerdict *mistake = &g_array_index (self->mistakes, MalletteVerdict, i);
    MallettePoint at = plot (self, mistake, area, range);

    cairo_save (cr);
    cairo_translate (cr, at.x, at.y);
    cairo_scale (cr, 14, 14);
    mallette_paint_badge (cr, mallette_match_get_seat (self->match, mistake->seat)->colour);
    cairo_restore (cr);
  }
}

static char *
describe_loss (MalletteReviewPanel *self, double loss)
{
  if (self->review->unit == MALLETTE_UNIT_CHANCE)
    /* Translators: %.0f is a percentage. */
    return g_strdup_printf (_ ("%.0f %% de chances perdues"), 100 * loss);

  /* Translators: %.1f is a number of points. */
  return g_strdup_printf (_ ("Perte estimée : %.1f"), loss);
}

static void
add_seats (MalletteReviewPanel *self, GtkWidget *page)
{
  AdwPreferencesGroup *group = mallette_rows_add_group (page, NULL, NULL);
  gboolean has_luck = self->review->unit == MALLETTE_UNIT_CHANCE &&
                      mallette_match_get_game (self->match)->kind != MALLETTE_KIND_STRATEGY;

  for (int seat = 0; seat < count_seats (self); seat++) {
    g_autofree char *loss = describe_loss (self, mallette_review_sum_losses (self->review, seat));
    g_autoptr (GString) text = g_string_new (loss);

    if (has_luck) {
      g_string_append_c (text, '\n');
      /* Translators: %+.0f is a signed percentage. */
      g_string_append_printf (
        text, _ ("Part du hasard : %+.0f %%"),
        100 * mallette_review_measure_luck (self->review, seat, count_seats (self)));
    }

    adw_action_row_add_prefix (
      mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                              mallette_match_get_seat (self->match, seat)->name, text->str),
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
                        : _ ("Aucune erreur notable."));
  const char *names[MALLETTE_MAX_SEATS];

  mallette_match_get_names (self->match, names);
  for (guint i = 0; i < MIN (self->mistakes->len, MAX_MISTAKES_SHOWN); i++) {
    const MalletteVerdict *mistake = &g_array_index (self->mistakes, MalletteVerdict, i);
    g_autofree char *loss = describe_loss (self, mistake->loss);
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
show_review (MalletteReviewPanel *self)
{
  GtkWidget *page = mallette_rows_new ();
  GtkWidget *graph = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", GRAPH_HEIGHT, NULL);
  /* Translators: %s is a player. */
  g_autofree char *duel = g_strdup_printf (_ ("%s : chances de gagner"),
                                           mallette_match_get_seat (self->match, 0)->name);

  self->mistakes = mallette_review_list_mistakes (self->review);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (graph), draw_graph, self, NULL);
  adw_preferences_group_add (
    mallette_rows_add_group (page, is_duel (self) ? duel : _ ("Les perspectives de chacun"), NULL),
    graph);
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
