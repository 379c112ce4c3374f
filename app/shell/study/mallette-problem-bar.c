#include "mallette-problem-bar.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-preferences.h"
#include "referee/mallette-revisions.h"
#include "shell/mallette-page.h"
#include "shell/table/mallette-voice.h"
#include "shell/widgets/mallette-rows.h"

#define LONGEST_SOLUTION 60 /* in steps */
#define REPLY_MS 400

struct _MalletteProblemBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *retry_button;
  GtkWidget *reveal_button;

  MalletteReferee *referee;
  MallettePlace *place;
  int solver;
  gboolean is_hiding;
  gboolean has_played; /* the present step was played, and not jumped to */
  guint reply;
};

G_DEFINE_FINAL_TYPE (MalletteProblemBar, mallette_problem_bar, GTK_TYPE_BOX)

static guint revealed_signal;

gboolean
mallette_match_is_problem (MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  guint length = mallette_match_get_length (match);
  g_autofree char *start = NULL, *usual = NULL;
  MalletteState state;

  if (game->kind != MALLETTE_KIND_STRATEGY || !mallette_match_get_start_position (match) ||
      !game->rules->write_position || length == 0 || length > LONGEST_SOLUTION)
    return FALSE;

  mallette_match_copy_state_at (match, 0, &state);
  start = game->rules->write_position (&state);
  mallette_rules_start (game->rules, mallette_match_get_setup (match), &state);
  usual = game->rules->write_position (&state);

  return !g_str_equal (start, usual);
}

static MalletteNode *
get_node (MalletteProblemBar *self)
{
  return mallette_match_get_node (mallette_referee_get_match (self->referee));
}

static void
say (MalletteProblemBar *self, const char *text)
{
  if (g_str_equal (text, gtk_label_get_text (self->label)))
    return;

  gtk_label_set_text (self->label, text);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mallette_announce (GTK_WIDGET (self), text);
}

/* With no @verdict, the bar goes. */
static void
reveal (MalletteProblemBar *self, const char *verdict)
{
  self->is_hiding = FALSE;
  g_clear_handle_id (&self->reply, g_source_remove);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)))
    gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MALLETTE_TYPE_PAGE));
  gtk_widget_set_visible (self->retry_button, FALSE);
  gtk_widget_set_visible (self->reveal_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), verdict != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "banner", "solved", NULL });
  if (verdict)
    say (self, verdict);
  g_signal_emit (self, revealed_signal, 0);
}

static void
reveal_clicked_cb (MalletteProblemBar *self)
{
  reveal (self, NULL);
  mallette_referee_return_to_game (self->referee);
}

static void
retry_clicked_cb (MalletteProblemBar *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MALLETTE_TYPE_PAGE));
  mallette_referee_return_to_game (self->referee);
}

static void
reply_cb (gpointer data)
{
  MalletteProblemBar *self = data;
  MalletteMove move = mallette_node_get_step (mallette_node_get_next (get_node (self))).move;

  self->reply = 0;
  mallette_place_play (self->place, &move, 1);
}

static void
pose (MalletteProblemBar *self, const MalletteSight *sight)
{
  const MalletteSide *sides = mallette_game_get_sides (sight->game, &sight->setup);
  /* Translators: %s is a side, such as "Blancs". */
  g_autofree char *text = g_strdup_printf (
    _ ("%s : trouvez le meilleur coup."),
    sides ? mallette_game_translate (sight->game, sides[self->solver].label)
          : sight->seats[self->solver].name);

  say (self, self->has_played ? _ ("C’est le bon coup. Continuez !") : text);
}

static void
sight_cb (MalletteProblemBar *self, const MalletteSight *sight)
{
  gboolean is_right = mallette_node_is_on_main_line (get_node (self));

  g_clear_handle_id (&self->reply, g_source_remove);
  if (sight->change != MALLETTE_CHANGE_NONE)
    self->has_played = sight->change == MALLETTE_CHANGE_STEP;

  if (!self->is_hiding) {
    if (sight->change != MALLETTE_CHANGE_NONE)
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    return;
  }

  /* Another way to win at once is as good as the author's. */
  if (is_right ? !mallette_node_get_next (get_node (self))
               : sight->over && (sight->result.winners >> self->solver & 1) &&
                   mallette_node_is_on_main_line (mallette_node_get_parent (get_node (self)))) {
    reveal (self, self->has_played ? _ ("Bravo, vous avez trouvé la solution !") : NULL);
    return;
  }

  gtk_widget_set_visible (self->retry_button, !is_right);
  gtk_widget_set_visible (self->reveal_button, is_right);
  mallette_set_css_class (GTK_WIDGET (self), "problem", !is_right);
  if (is_right)
    pose (self, sight);
  else
    say (self, _ ("Ce n’est pas le coup de la solution."));

  if (is_right && self->has_played && sight->phase == MALLETTE_PHASE_MOVE &&
      sight->active != self->solver)
    self->reply = g_timeout_add_once (REPLY_MS * mallette_preferences_get ()->tempo, reply_cb,
                                      self);
}

static void
mallette_problem_bar_dispose (GObject *object)
{
  g_clear_handle_id (&MALLETTE_PROBLEM_BAR (object)->reply, g_source_remove);
  g_clear_object (&MALLETTE_PROBLEM_BAR (object)->referee);

  G_OBJECT_CLASS (mallette_problem_bar_parent_class)->dispose (object);
}

static void
mallette_problem_bar_class_init (MalletteProblemBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_problem_bar_dispose;

  revealed_signal = g_signal_new ("revealed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
add_button (MalletteProblemBar *self, const char *label, GCallback callback)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER,
                                    "focus-on-click", FALSE, NULL);

  g_signal_connect_object (button, "clicked", callback, self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), button);

  return button;
}

static void
mallette_problem_bar_init (MalletteProblemBar *self)
{
  self->label = GTK_LABEL (mallette_text_new ("", NULL, 0));
  g_object_set (self->label, "hexpand", TRUE, "max-width-chars", 1, "height-request", 40, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  self->retry_button = add_button (self, _ ("Réessayer"), G_CALLBACK (retry_clicked_cb));
  self->reveal_button = add_button (self, _ ("Voir la solution"), G_CALLBACK (reveal_clicked_cb));
  gtk_widget_add_css_class (GTK_WIDGET (self), "banner");
}

MalletteProblemBar *
mallette_problem_bar_new (MalletteReferee *referee, MallettePlace *place)
{
  MalletteProblemBar *self = g_object_new (MALLETTE_TYPE_PROBLEM_BAR, "spacing", 10, NULL);
  MalletteNode *root = mallette_match_get_root (mallette_referee_get_match (referee));

  self->referee = g_object_ref (referee);
  self->place = place;
  self->solver = mallette_node_get_step (mallette_node_get_next (root)).actor;
  self->is_hiding = TRUE;
  g_signal_connect_object (place, "sight", G_CALLBACK (sight_cb), self, G_CONNECT_SWAPPED);

  return self;
}

gboolean
mallette_problem_bar_is_hiding (MalletteProblemBar *self)
{
  return self->is_hiding;
}

int
mallette_problem_bar_get_solver (MalletteProblemBar *self)
{
  return self->solver;
}
