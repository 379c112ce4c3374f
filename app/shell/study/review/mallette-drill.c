#include "mallette-drill.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-view-private.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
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
  AdwBin *felt;
  GtkWidget *again_button;
  GtkButton *next_button;

  MalletteMatch *match; /* a copy, which stands before the mistake */
  MallettePlayer judge;
  GArray *mistakes;
  guint index;
  MalletteView *view;
  MalletteSight *sight;
  MalletteState *state; /* after the steps of the attempt */
  MalletteCandidate turn;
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
show_state (MalletteDrill *self, gboolean asks)
{
  MalletteSight *sight = self->sight;
  const MalletteRules *rules = sight->game->rules;

  mallette_rules_observe (rules, self->state, sight->viewer, &sight->state);
  sight->phase = asks ? MALLETTE_PHASE_MOVE : MALLETTE_PHASE_WAITING;
  sight->n_moves = asks ? rules->list_moves (self->state, sight->moves) : 0;
  mallette_view_show (self->view, sight);
  gtk_widget_set_sensitive (self->again_button, self->turn.n_turn > 0 || sight->has_advice);
}

static void
stop_judging (MalletteDrill *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

/* Goes back to before the mistake. */
static void
rewind_attempt (MalletteDrill *self)
{
  const MalletteVerdict *mistake = get_mistake (self);

  stop_judging (self);
  self->turn = (MalletteCandidate){ 0 };
  mallette_match_seek (self->match, mistake->start);
  mallette_match_copy_state_at (self->match, mistake->start, self->state);
  mallette_sight_init (self->sight, self->match, mistake->seat, FALSE);
  for (int seat = 0; seat < self->sight->setup.n_seats; seat++)
    self->sight->seats[seat].is_person = seat == mistake->seat;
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

  rewind_attempt (self);
  show_state (self, TRUE);
  adw_window_title_set_subtitle (self->title, count);
  gtk_label_set_text (self->played, move);
  gtk_button_set_label (self->next_button,
                        self->index + 1 < self->mistakes->len ? _ ("Suivant") : _ ("Terminer"));
  say (self, request, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
show_answer (MalletteDrill *self)
{
  const MalletteCandidate *better = &get_mistake (self)->better;
  g_autofree char *text = mallette_verdict_write_better (get_mistake (self), self->match);

  rewind_attempt (self);
  self->sight->has_advice = TRUE;
  self->sight->advice = better->moves[0];
  self->sight->n_advised = better->n_turn;
  memcpy (self->sight->advised_turn, better->moves, sizeof better->moves);
  show_state (self, TRUE);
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
judge_attempt (MalletteDrill *self)
{
  g_autoptr (GTask) task = NULL;
  Attempt *attempt = g_new (Attempt, 1);

  *attempt = (Attempt){
    .game = self->sight->game, self->sight->setup.n_seats, self->judge, { .played = self->turn }
  };
  mallette_match_copy_state_at (self->match, get_mistake (self)->start, &attempt->state);

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, judged_cb, g_object_ref (self));
  g_task_set_task_data (task, attempt, g_free);
  g_task_run_in_thread (task, judge_in_thread);
  say (self, _ ("L’ordinateur juge votre coup…"), NULL);
}

static void
chosen_cb (MalletteDrill *self, const MalletteGesture *gesture)
{
  const MalletteGame *game = self->sight->game;
  gboolean goes_on = TRUE;

  if (self->sight->phase != MALLETTE_PHASE_MOVE)
    return;

  /* Only a game that analyses for itself is judged by whole turns. */
  for (int i = 0; i < MAX (gesture->n_moves, 1) && goes_on; i++) {
    self->turn.moves[self->turn.n_turn++] = gesture->moves[i];
    game->rules->apply (self->state, gesture->moves[i]);
    goes_on = game->analyse && self->turn.n_turn < MALLETTE_MAX_LINE &&
              game->rules->actor (self->state) == self->sight->viewer &&
              game->rules->continues_turn && game->rules->continues_turn (self->state);
  }

  self->turn.n_moves = self->turn.n_turn;
  self->sight->has_advice = FALSE;
  self->sight->n_advised = 0;
  show_state (self, goes_on);
  if (!goes_on)
    judge_attempt (self);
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
  g_clear_pointer (&self->sight, g_free);
  g_clear_pointer (&self->state, g_free);

  G_OBJECT_CLASS (mallette_drill_parent_class)->dispose (object);
}

static void
mallette_drill_class_init (MalletteDrillClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_drill_dispose;
  widget_class->unroot = mallette_drill_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-drill.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, played);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, message);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, felt);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, again_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteDrill, next_button);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
}

static void
mallette_drill_init (MalletteDrill *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sight = g_new (MalletteSight, 1);
  self->state = g_new (MalletteState, 1);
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

  rewind_attempt (self);
  self->view = mallette_view_new (self->sight);
  adw_bin_set_child (self->felt, GTK_WIDGET (self->view));
  g_signal_connect_object (self->view, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "refused", G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);
  ask (self);

  return GTK_WIDGET (self);
}
