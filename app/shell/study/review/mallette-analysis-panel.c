#include "mallette-analysis-panel.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-view-private.h"
#include "shell/mallette-resource.h"

/* Each round starts afresh, with four times the budget of the last. */
#define N_ROUNDS 6
#define FIRST_ROUND_SHARE 16
#define FIRST_ENGINE_MS 25

/* A row with more characters may be cut short, and gets a tooltip. */
#define SHOWN_LENGTH 52

typedef struct
{
  MalletteState state;
  const MalletteGame *game;
  MalletteSetup setup;
  int round;
  MalletteEngine *engine;
  gboolean is_by_engine;
  MalletteAnalysis analysis;
} Round;

typedef struct
{
  GtkWidget *row;
  GtkLabel *value, *turn, *line;
} Row;

struct _MalletteAnalysisPanel
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *caption;
  GtkSpinner *spinner;
  GtkListBox *list;
  GtkLabel *remark;
  Row rows[MALLETTE_USUAL_CANDIDATES];

  MallettePlace *place;
  MalletteView *view;
  MalletteEngine *engine;
  GCancellable *cancellable; /* NULL while it has no position */
  gpointer state;
  MalletteAnalysis analysis;
};

G_DEFINE_FINAL_TYPE (MalletteAnalysisPanel, mallette_analysis_panel, ADW_TYPE_BIN)

static guint updated_signal;

static void start_round (MalletteAnalysisPanel *self, int number);

static const MalletteSight *
get_sight (MalletteAnalysisPanel *self)
{
  return mallette_place_get_sight (self->place);
}

/* The best, unless the pointer is on another. */
static void
draw_choice (MalletteAnalysisPanel *self)
{
  MalletteStage *stage = self->view ? mallette_view_get_stage (self->view) : NULL;
  const MalletteCandidate *choice = &self->analysis.candidates[0];

  if (!stage)
    return;

  for (int i = 0; i < self->analysis.n_candidates; i++) {
    if (gtk_widget_get_state_flags (self->rows[i].row) & GTK_STATE_FLAG_PRELIGHT)
      choice = &self->analysis.candidates[i];
  }

  mallette_stage_point_out (stage, MALLETTE_ARROWS_ANALYSIS, choice->moves,
                            self->analysis.n_candidates ? choice->n_turn : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
}

static void
fill_row (MalletteAnalysisPanel *self, int index)
{
  const MalletteSight *sight = get_sight (self);
  const MalletteRules *rules = sight->game->rules;
  const MalletteCandidate *candidate = &self->analysis.candidates[index];
  g_autofree char *value = mallette_analysis_write_value (&self->analysis, index,
                                                          rules->actor (&sight->state));
  g_autofree char *turn = NULL;
  g_autofree char *line = NULL;
  g_autofree char *whole = NULL;
  const char *names[MALLETTE_MAX_SEATS];
  Row *row = &self->rows[index];

  for (int seat = 0; seat < MALLETTE_MAX_SEATS; seat++)
    names[seat] = sight->seats[seat].name;
  turn = mallette_candidate_write_turn (candidate, rules, &sight->state, names);
  line = *candidate->remark
           ? g_strdup (candidate->remark)
           : mallette_candidate_write_line (candidate, rules, &sight->state, names);
  whole = g_strjoin ("\n", turn, line, NULL);

  set_text (row->value, value);
  set_text (row->turn, turn);
  set_text (row->line, line);
  gtk_label_set_lines (row->turn, line ? 1 : 2);
  mallette_set_css_class (GTK_WIDGET (row->turn), "heading", mallette_rules_has_notation (rules));
  gtk_widget_set_tooltip_text (row->row, g_utf8_strlen (whole, -1) > SHOWN_LENGTH ? whole : NULL);
}

static void
show_rows (MalletteAnalysisPanel *self)
{
  for (int i = 0; i < MALLETTE_USUAL_CANDIDATES; i++) {
    if (i < self->analysis.n_candidates)
      fill_row (self, i);
    gtk_widget_set_visible (self->rows[i].row, i < self->analysis.n_candidates);
  }
  draw_choice (self);
}

static void
show_round (MalletteAnalysisPanel *self, const Round *round)
{
  const char *name = get_sight (self)->seats[round->game->rules->actor (&round->state)].name;
  g_autofree char *caption = mallette_analysis_describe (&round->analysis);
  g_autofree char *title = NULL;

  if (round->is_by_engine && *round->analysis.remark)
    title = g_strconcat (round->analysis.remark, " · ", name, NULL);
  else
    /* Translators: %s is the player who has the choice. */
    title = g_strdup_printf (_ ("Analyse pour %s"), name);

  self->analysis = round->analysis;
  set_text (self->title, title);
  gtk_label_set_text (self->caption, caption);
  set_text (self->remark, round->is_by_engine ? NULL : round->analysis.remark);
  show_rows (self);
}

static void
round_free (gpointer data)
{
  g_clear_pointer (&((Round *) data)->engine, mallette_engine_unref);
  g_free (data);
}

static void
analyse_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Round *round = data;
  MalletteEngineQuestion question = { round->game, &round->state, NULL,
                                      FIRST_ENGINE_MS << 2 * round->round };
  MallettePlayer player = {
    MALLETTE_LEVEL_EXPERT,
    .max_nodes = MAX (mallette_analyst_get_nodes (round->game) / FIRST_ROUND_SHARE, 1)
                 << 2 * round->round,
    .unit = mallette_game_get_unit (round->game, &round->setup),
  };

  round->is_by_engine = round->engine && mallette_engine_search (round->engine, &question,
                                                                 &round->analysis, cancellable);
  if (!round->is_by_engine)
    mallette_analyst_run (&player, round->game, round->setup.n_seats, &round->state,
                          &round->analysis, cancellable);

  g_task_return_boolean (task, TRUE);
}

static void
analysed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteAnalysisPanel) self = data;
  const Round *round = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  mallette_place_note_help (self->place);
  show_round (self, round);
  if (round->analysis.is_final || round->round + 1 == N_ROUNDS)
    gtk_spinner_stop (self->spinner);
  else
    start_round (self, round->round + 1);
  g_signal_emit (self, updated_signal, 0);
}

static void
start_round (MalletteAnalysisPanel *self, int number)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, analysed_cb, g_object_ref (self));
  const MalletteSight *sight = get_sight (self);
  Round *round = g_new (Round, 1);

  *round = (Round){ sight->state,
                    sight->game,
                    sight->setup,
                    number,
                    self->engine ? mallette_engine_ref (self->engine) : NULL,
                    .analysis = { MALLETTE_USUAL_CANDIDATES } };
  g_task_set_task_data (task, round, round_free);
  g_task_run_in_thread (task, analyse_in_thread);
}

static void
drop_position (MalletteAnalysisPanel *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->state, g_free);
  self->analysis.n_candidates = 0;
}

static const char *
explain_pause (const MalletteSight *sight)
{
  int actor = sight->game->rules->actor (&sight->state);

  if (sight->over)
    return _ ("La partie est finie : revenez en arrière pour analyser un coup.");
  if (sight->phase == MALLETTE_PHASE_BROWSING && actor >= 0)
    return _ ("Ce joueur a un jeu que vous ne voyez pas.");

  return _ ("L’analyse reprendra au prochain choix.");
}

static void
follow (MalletteAnalysisPanel *self)
{
  const MalletteSight *sight = get_sight (self);
  gsize size = sight->game->rules->state_size;
  gboolean can = mallette_place_can_analyse (self->place);

  if (can && self->state && memcmp (self->state, &sight->state, size) == 0) {
    draw_choice (self);
    return;
  }

  drop_position (self);
  show_rows (self);
  set_text (self->title, _ ("Analyse de la position"));
  gtk_label_set_text (self->caption, "");
  set_text (self->remark, can ? NULL : explain_pause (sight));
  gtk_spinner_set_spinning (self->spinner, can);
  if (!can)
    return;

  self->cancellable = g_cancellable_new ();
  self->state = g_memdup2 (&sight->state, size);
  start_round (self, 0);
}

static void
row_activated_cb (MalletteAnalysisPanel *self, GtkListBoxRow *row)
{
  int index = gtk_list_box_row_get_index (row);
  MalletteCandidate turn = self->analysis.candidates[index];

  if (index < self->analysis.n_candidates) {
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
    mallette_place_play_turn (self->place, &turn);
  }
}

void
mallette_analysis_panel_stop (MalletteAnalysisPanel *self)
{
  drop_position (self);
  if (!self->place)
    return;

  draw_choice (self);
  g_signal_handlers_disconnect_by_data (self->place, self);
  g_clear_object (&self->place);
  g_clear_object (&self->view);
  g_clear_pointer (&self->engine, mallette_engine_unref);
}

static void
mallette_analysis_panel_dispose (GObject *object)
{
  mallette_analysis_panel_stop (MALLETTE_ANALYSIS_PANEL (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_ANALYSIS_PANEL);

  G_OBJECT_CLASS (mallette_analysis_panel_parent_class)->dispose (object);
}

static void
mallette_analysis_panel_class_init (MalletteAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_analysis_panel_dispose;

  updated_signal = g_signal_new ("updated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-analysis-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteAnalysisPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteAnalysisPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, MalletteAnalysisPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, MalletteAnalysisPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MalletteAnalysisPanel, remark);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static GtkLabel *
add_line (GtkWidget *box, const char *const *classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "css-classes", classes, NULL);

  gtk_box_append (GTK_BOX (box), label);

  return GTK_LABEL (label);
}

static void
mallette_analysis_panel_init (MalletteAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MALLETTE_USUAL_CANDIDATES; i++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    Row *row = &self->rows[i];

    row->value = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "css-classes",
                               (const char *[]){ "value", "numeric", NULL }, NULL);
    row->turn = add_line (lines, (const char *[]){ NULL });
    row->line = add_line (lines, (const char *[]){ "caption", "dim-label", NULL });
    row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_label_set_wrap (row->turn, TRUE);
    /* GTK 4.8 mismeasures a wrapping label that is narrower than its ellipsis, such as "f2". */
    gtk_label_set_width_chars (row->turn, 3);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->value));
    gtk_box_append (GTK_BOX (box), lines);
    g_signal_connect_object (row->row, "state-flags-changed", G_CALLBACK (draw_choice), self,
                             G_CONNECT_SWAPPED);
    gtk_list_box_append (self->list, row->row);
  }
}

GtkWidget *
mallette_analysis_panel_new (MallettePlace *place, MalletteView *view)
{
  MalletteAnalysisPanel *self = g_object_new (MALLETTE_TYPE_ANALYSIS_PANEL, NULL);

  self->place = g_object_ref (place);
  self->view = g_object_ref (view);
  g_signal_connect_object (place, "sight", G_CALLBACK (follow), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow (self);

  return GTK_WIDGET (self);
}

void
mallette_analysis_panel_set_engine (MalletteAnalysisPanel *self, MalletteEngine *engine)
{
  if (engine == self->engine)
    return;

  g_clear_pointer (&self->engine, mallette_engine_unref);
  self->engine = engine ? mallette_engine_ref (engine) : NULL;
  drop_position (self);
  follow (self);
}
