#include "mallette-drill.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/study/mallette-practice.h"
#include "shell/table/mallette-voice.h"

typedef struct
{
  MalletteState state;
  const MalletteGame *game;
  int n_seats;
  MallettePlayer judge;
  MalletteVerdict verdict;
} Attempt;

struct _MalletteDrill
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkLabel *played;
  GtkLabel *message;
  MallettePractice *practice;
  GtkWidget *again_button;
  GtkButton *next_button;

  MalletteMatch *match; /* a copy, which stands before the mistake */
  MallettePlayer judge;
  GArray *mistakes;
  guint index;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MalletteDrill, mallette_drill, ADW_TYPE_BIN)

static const MalletteVerdict *
get_mistake (MalletteDrill *self)
{
  return &g_array_index (self->mistakes, MalletteVerdict, self->index);
}

static void
say (MalletteDrill *self, const char *text, const char *style)
{
  gtk_label_set_text (self->message, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ "heading", style, NULL });
  mallette_set_css_class (GTK_WIDGET (self->next_button), "suggested-action",
                          g_strcmp0 (style, "success") == 0);
  mallette_announce (GTK_WIDGET (self), text);
}

static void
stop_judging (MalletteDrill *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

/* Goes back to before the mistake. @advice may be NULL. */
static void
rewind_attempt (MalletteDrill *self, const MalletteCandidate *advice)
{
  const MalletteVerdict *mistake = get_mistake (self);
  g_autoptr (MalletteMatch) match = NULL;

  stop_judging (self);
  mallette_match_seek (self->match, mistake->start);
  match = mallette_match_copy (self->match);
  mallette_practice_set (self->practice, match, mistake->seat);
  mallette_practice_ask (self->practice, advice);
  gtk_widget_set_sensitive (self->again_button, advice != NULL);
}

static void
ask (MalletteDrill *self)
{
  const MalletteVerdict *mistake = get_mistake (self);
  g_autofree char *move = mallette_verdict_write_move (mistake, self->match);
  /* Translators: the number of a mistake, then how many there are. */
  g_autofree char *count = g_strdup_printf (_ ("%u sur %u"), self->index + 1, self->mistakes->len);
  /* Translators: %s is a player. */
  g_autofree char *request = g_strdup_printf (
    _ ("Trouvez mieux pour %s."), mallette_match_get_seat (self->match, mistake->seat)->name);

  rewind_attempt (self, NULL);
  adw_window_title_set_subtitle (self->title, count);
  gtk_label_set_text (self->played, move);
  gtk_button_set_label (self->next_button,
                        self->index + 1 < self->mistakes->len ? _ ("Suivant") : _ ("Terminer"));
  say (self, request, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (mallette_practice_get_view (self->practice)));
}

static void
show_answer (MalletteDrill *self)
{
  g_autofree char *text = mallette_verdict_write_better (get_mistake (self), self->match);

  rewind_attempt (self, &get_mistake (self)->better);
  say (self, text, NULL);
}

static void
go_on (MalletteDrill *self)
{
  if (self->index + 1 == self->mistakes->len) {
    mallette_dialog_close (self);
    return;
  }

  self->index++;
  ask (self);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Attempt *attempt = data;

  g_task_return_boolean (task,
                         mallette_verdict_judge (&attempt->verdict, &attempt->judge, attempt->game,
                                                 attempt->n_seats, &attempt->state, cancellable));
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const MalletteVerdict *verdict = &((Attempt *) g_task_get_task_data (G_TASK (result)))->verdict;
  g_autoptr (MalletteDrill) self = data;
  g_autofree char *grade = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  grade = mallette_verdict_write_grade (verdict);
  if (verdict->grade != MALLETTE_GRADE_GOOD)
    say (self, grade, "error");
  else
    say (self,
         verdict->loss > 0 ? _ ("Bien joué : c’est un bon coup.")
                           : _ ("Bravo : il n’y a pas mieux."),
         "success");
}

static void
judge_attempt (MalletteDrill *self, const MalletteCandidate *turn)
{
  g_autoptr (GTask) task = NULL;
  Attempt *attempt = g_new (Attempt, 1);

  *attempt = (Attempt){ .game = mallette_match_get_game (self->match),
                        mallette_match_get_setup (self->match)->n_seats,
                        self->judge,
                        { .played = *turn } };
  mallette_match_copy_state_at (self->match, get_mistake (self)->start, &attempt->state);

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, judged_cb, g_object_ref (self));
  g_task_set_task_data (task, attempt, g_free);
  g_task_run_in_thread (task, judge_in_thread);
  say (self, _ ("L’ordinateur juge votre coup…"), NULL);
}

static gboolean
moved_cb (MalletteDrill *self, const MalletteCandidate *turn)
{
  const MalletteSight *sight = mallette_practice_get_sight (self->practice);
  const MalletteRules *rules = sight->game->rules;
  /* Only a game that analyses for itself is judged by whole turns. */
  gboolean goes_on = sight->game->analyse && turn->n_turn < MALLETTE_MAX_LINE &&
                     rules->actor (&sight->state) == sight->viewer && rules->continues_turn &&
                     rules->continues_turn (&sight->state);

  gtk_widget_set_sensitive (self->again_button, TRUE);
  if (!goes_on)
    judge_attempt (self, turn);

  return goes_on;
}

static void
refused_cb (MalletteDrill *self, const char *text)
{
  say (self, text, "warning");
}

static void
mallette_drill_unroot (GtkWidget *widget)
{
  stop_judging (MALLETTE_DRILL (widget));

  GTK_WIDGET_CLASS (mallette_drill_parent_class)->unroot (widget);
}

static void
mallette_drill_dispose (GObject *object)
{
  MalletteDrill *self = MALLETTE_DRILL (object);

  stop_judging (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_DRILL);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->mistakes, g_array_unref);

  G_OBJECT_CLASS (mallette_drill_parent_class)->dispose (object);
}

static void
mallette_drill_class_init (MalletteDrillClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_drill_dispose;
  widget_class->unroot = mallette_drill_unroot;

  g_type_ensure (MALLETTE_TYPE_PRACTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-drill.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, played);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, message);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, practice);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, again_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, next_button);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
}

static void
mallette_drill_init (MalletteDrill *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mallette_drill_new (MalletteMatch *match,
                    const MallettePlayer *judge,
                    GArray *mistakes,
                    guint first)
{
  MalletteDrill *self = g_object_new (MALLETTE_TYPE_DRILL, NULL);

  self->match = mallette_match_copy (match);
  mallette_match_go_to_end (self->match);
  self->judge = *judge;
  self->mistakes = g_array_ref (mistakes);
  self->index = first;

  ask (self);
  g_signal_connect_object (mallette_practice_get_view (self->practice), "refused",
                           G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
