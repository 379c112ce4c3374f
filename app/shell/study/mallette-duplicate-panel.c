#include "mallette-duplicate-panel.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-kit.h"
#include "players/mallette-duplicate.h"
#include "shell/widgets/mallette-rows.h"

typedef struct
{
  MalletteMatch *match; /* the thread's own */
  guint first, end;
  int viewer;
  GtkWidget *page; /* gone once the task is cancelled, with its spinner */
  GtkWidget *spinner;
} Comparison;

static void
comparison_free (gpointer data)
{
  Comparison *self = data;

  mallette_match_unref (self->match);
  g_free (self);
}

/* The sentences of the steps of @match from @first on, as @viewer sees them. */
static GPtrArray *
narrate (MalletteMatch *match, guint first, int viewer)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState state;

  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, first, &state);
  for (guint i = first; i < mallette_match_get_n_steps (match); i++) {
    MalletteMove move = mallette_match_get_step (match, i).move;
    char *sentence = mallette_rules_describe (rules, &state, move, viewer, names);

    if (sentence)
      g_ptr_array_add (sentences, sentence);
    rules->apply (&state, move);
  }

  return sentences;
}

/* How the deal that ends where @match stands came out, and its whole story behind an arrow. */
static void
add_outcome (const Comparison *self, MalletteMatch *match, const char *title)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autoptr (GPtrArray) sentences = narrate (match, self->first, self->viewer);
  AdwPreferencesGroup *group = mallette_rows_add_group (self->page, title, NULL);
  g_autofree char *story = NULL;
  GtkWidget *label;
  MalletteState seen;

  mallette_rules_observe (rules, mallette_match_get_state (match), self->viewer, &seen);
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    g_autofree char *standing = mallette_describe_standing (rules, &seen, seat);

    adw_action_row_add_suffix (mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                                                       mallette_match_get_seat (match, seat)->name,
                                                       NULL),
                               gtk_label_new (standing));
  }

  if (sentences->len > 0)
    mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, _ ("Fin de la donne"),
                            sentences->pdata[sentences->len - 1]);

  g_ptr_array_add (sentences, NULL);
  story = g_strjoinv ("\n", (char **) sentences->pdata);
  label = g_object_new (GTK_TYPE_LABEL, "label", story, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "margin-start", 12, "margin-end", 12,
                        "margin-top", 12, "margin-bottom", 12, NULL);
  adw_expander_row_add_row (
    mallette_group_add_row (group, ADW_TYPE_EXPANDER_ROW, _ ("Coup par coup"), NULL), label);
}

static void
replay (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Comparison *self = data;
  MalletteMatch *replayed = mallette_duplicate_play (self->match, self->first, self->end,
                                                     cancellable);

  if (replayed)
    g_task_return_pointer (task, replayed, (GDestroyNotify) mallette_match_unref);
  else
    g_task_return_error_if_cancelled (task);
}

static void
replayed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteMatch) replayed = g_task_propagate_pointer (G_TASK (result), NULL);
  const Comparison *self = g_task_get_task_data (G_TASK (result));

  if (!replayed)
    return;

  gtk_widget_set_visible (self->spinner, FALSE);
  add_outcome (self, replayed, _ ("Par l’ordinateur"));
}

GtkWidget *
mallette_duplicate_panel_new (MalletteMatch *match, MallettePlace *place)
{
  g_autoptr (MalletteMatch) copy = mallette_match_copy (match);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = NULL;
  Comparison self = { .viewer = mallette_place_get_sight (place)->viewer };
  g_autofree char *title = NULL;
  MalletteState start;

  mallette_match_go_to_end (copy);
  if (!mallette_duplicate_find_deal (copy, mallette_match_get_n_steps (match),
                                     mallette_place_count_reviewable (place), &self.first,
                                     &self.end))
    return NULL;

  /* Like a review, it may show cards that stayed hidden. */
  mallette_place_note_help (place);
  mallette_match_seek (copy, self.end);
  mallette_match_copy_state_at (copy, self.first, &start);
  title = g_strdup_printf (_ ("Donne %d"),
                           mallette_match_get_game (copy)->rules->deal (&start) + 1);

  self.match = g_steal_pointer (&copy);
  self.page = mallette_rows_new ();
  self.spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "margin-top", 12, NULL);
  adw_preferences_group_add (
    mallette_rows_add_group (
      self.page, title,
      _ ("L’expert rejoue les mêmes cartes à votre place, sans voir les autres mains.")),
    self.spinner);
  add_outcome (&self, self.match, _ ("À la table"));

  g_signal_connect_object (self.page, "destroy", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  task = g_task_new (NULL, cancellable, replayed_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&self, sizeof self), comparison_free);
  g_task_run_in_thread (task, replay);

  return self.page;
}
