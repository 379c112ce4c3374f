#include "mallette-lesson-bar.h"

#include "kit/stage/mallette-stage-hint.h"
#include "mallette-course.h"
#include "mallette-voice.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-speech.h"
#include "shell/setup/mallette-lineup.h"

struct _MalletteLessonBar
{
  GtkBox parent_instance;

  GtkStack *texts; /* all of them, so that the table keeps its size from page to page */
  GtkWidget *back_button;
  GtkProgressBar *progress;
  GtkWidget *speech_button;
  GtkWidget *next_button;
  GtkWidget *interlude;

  MalletteMatch *match;
  MalletteReferee *referee;
  MalletteView *view;
  GArray *pages;
  GPtrArray *labels;
  guint index;
  gboolean is_playing; /* the page's steps */
};

G_DEFINE_FINAL_TYPE (MalletteLessonBar, mallette_lesson_bar, GTK_TYPE_BOX)

static const MalletteCoursePage *
get_page (MalletteLessonBar *self)
{
  return &g_array_index (self->pages, MalletteCoursePage, self->index);
}

static gboolean
is_on_last_page (MalletteLessonBar *self)
{
  return self->index + 1 == self->pages->len;
}

static void
point_at (MalletteLessonBar *self, int target)
{
  mallette_view_get_stage (self->view)->pointed = target;
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
read_aloud (MalletteLessonBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mallette_speech_say (mallette_lesson_bar_get_text (self));
}

static void
tell (MalletteLessonBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  mallette_announce (GTK_WIDGET (self), mallette_lesson_bar_get_text (self));
  read_aloud (self);
}

static void
show_progress (MalletteLessonBar *self)
{
  guint n_stops = self->pages->len - 1;
  g_autofree char *text = self->index == 0
                            ? g_strdup (mallette_section_get_title (MALLETTE_SECTION_GOAL))
                            : g_strdup_printf (_ ("Étape %u sur %u"), self->index, n_stops);

  gtk_progress_bar_set_fraction (self->progress, (double) self->index / MAX (n_stops, 1));
  gtk_progress_bar_set_text (self->progress, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->progress), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
}

/* The keyboard goes to what is to be done next, unless it is turning the pages back. */
static void
show_buttons (MalletteLessonBar *self)
{
  gboolean keeps_focus = self->index > 0 && gtk_widget_is_focus (self->back_button);
  const char *last = mallette_match_get_actor (self->match) == MALLETTE_NOBODY ? _ ("Terminer")
                                                                               : _ ("À moi !");

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        is_on_last_page (self) ? last : _ ("Suivant"));
  if (!self->is_playing)
    gtk_widget_set_sensitive (self->next_button, TRUE);
  if (!keeps_focus)
    gtk_widget_grab_focus (self->is_playing ? GTK_WIDGET (self->view) : self->next_button);
  gtk_widget_set_sensitive (self->next_button, !self->is_playing);
  gtk_widget_set_sensitive (self->back_button, self->index > 0);
}

static void
follow (MalletteLessonBar *self)
{
  show_buttons (self);
  mallette_referee_follow (self->referee, self->is_playing ? get_page (self)->moves : "",
                           mallette_match_get_n_steps (self->match) - get_page (self)->first_step);
}

static void
open_page (MalletteLessonBar *self, guint index)
{
  self->index = index;
  self->is_playing = get_page (self)->kind == MALLETTE_COURSE_ACT ||
                     mallette_match_get_n_steps (self->match) > get_page (self)->first_step;
  gtk_stack_set_visible_child (self->texts, self->labels->pdata[index]);
  point_at (self, get_page (self)->target);
  show_progress (self);
  tell (self);
  follow (self);
}

static void
turn_page (MalletteLessonBar *self)
{
  if (!is_on_last_page (self)) {
    open_page (self, self->index + 1);
    return;
  }

  self->is_playing = FALSE;
  point_at (self, 0);
  mallette_speech_stop ();
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  mallette_referee_follow (self->referee, NULL, 0);
}

static void
next_cb (MalletteLessonBar *self)
{
  const MalletteCoursePage *page = get_page (self);

  if (page->kind == MALLETTE_COURSE_LEAP) {
    mallette_referee_stop (self->referee);
    mallette_match_play_words (self->match, page->moves, NULL);
    turn_page (self);
    mallette_referee_start (self->referee);
  } else if (*page->moves) {
    self->is_playing = TRUE;
    follow (self);
  } else {
    turn_page (self);
  }
}

static void
back_cb (MalletteLessonBar *self)
{
  mallette_referee_stop (self->referee);
  mallette_match_seek (self->match, get_page (self)[-1].first_step);
  open_page (self, self->index - 1);
  mallette_referee_start (self->referee);
}

/* A throw is no move, so the referee gives no advice for it. */
static void
point_out_throw (MalletteLessonBar *self)
{
  MalletteStage *stage = mallette_view_get_stage (self->view);

  mallette_stage_teach (stage, MALLETTE_MOVE_THROW);
  if (stage->hint.targets[0] == stage->pointed)
    point_at (self, 0);
  mallette_view_refresh (self->view);
}

static void
sight_cb (MalletteLessonBar *self, const MalletteSight *sight)
{
  if (!self->is_playing)
    return;

  if (sight->phase == MALLETTE_PHASE_SCRIPT_DONE || sight->phase == MALLETTE_PHASE_OVER) {
    turn_page (self);
  } else if (sight->n_steps + (sight->phase == MALLETTE_PHASE_WAITING) >=
             get_page (self)->stale_step) {
    gtk_stack_set_visible_child (self->texts, self->interlude);
    point_at (self, 0);
  } else if (sight->change == MALLETTE_CHANGE_STEP && sight->step.actor != MALLETTE_CHANCE) {
    /* What it pointed at may be on its way elsewhere. */
    point_at (self, 0);
  } else if (sight->phase == MALLETTE_PHASE_THROW) {
    point_out_throw (self);
  }
}

static void
mallette_lesson_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_lesson_bar_parent_class)->map (widget);

  tell (MALLETTE_LESSON_BAR (widget));
}

static gboolean
mallette_lesson_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MALLETTE_LESSON_BAR (widget)->next_button);
}

static void
mallette_lesson_bar_dispose (GObject *object)
{
  MalletteLessonBar *self = MALLETTE_LESSON_BAR (object);

  self->is_playing = FALSE;
  g_clear_object (&self->referee);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->pages, g_array_unref);
  g_clear_pointer (&self->labels, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_LESSON_BAR);

  G_OBJECT_CLASS (mallette_lesson_bar_parent_class)->dispose (object);
}

static void
mallette_lesson_bar_class_init (MalletteLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_lesson_bar_dispose;
  widget_class->map = mallette_lesson_bar_map;
  widget_class->grab_focus = mallette_lesson_bar_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-lesson-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteLessonBar, texts);
  gtk_widget_class_bind_template_child (widget_class, MalletteLessonBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLessonBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MalletteLessonBar, speech_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLessonBar, next_button);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
mallette_lesson_bar_init (MalletteLessonBar *self)
{
  GSettings *settings = mallette_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->labels = g_ptr_array_new ();

  gtk_widget_set_visible (self->speech_button, mallette_speech_is_available ());
  g_settings_bind (settings, "read-aloud", self->speech_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (settings, "changed::read-aloud", G_CALLBACK (read_aloud), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
add_text (MalletteLessonBar *self, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "max-width-chars", 30, NULL);

  gtk_stack_add_child (self->texts, label);

  return label;
}

/* How to win, and under which rules if the lesson has none for those that were chosen. */
static char *
introduce (MalletteLessonBar *self, const char *goal)
{
  const MalletteGame *game = mallette_match_get_game (self->match);
  const MalletteSetup *setup = mallette_match_get_setup (self->match);
  int option = mallette_game_find_option (game, "rules");
  GString *text = g_string_new (goal);

  if (option >= 0 && mallette_lineup_knows_rules (game) &&
      mallette_lineup_recall_setup (game).options[option] != setup->options[option])
    /* Translators: %s names a set of rules. */
    mallette_add_sentence (text, _ ("Cette leçon suit d’autres règles que les vôtres : %s."),
                           mallette_game_get_value_label (game, option, setup->options[option]));

  return g_string_free (text, FALSE);
}

GtkWidget *
mallette_lesson_bar_new (MalletteMatch *match,
                         MalletteReferee *referee,
                         MallettePlace *place,
                         MalletteView *view,
                         MalletteLessonBar *former)
{
  MalletteLessonBar *self = g_object_new (MALLETTE_TYPE_LESSON_BAR, NULL);
  g_autofree char *opening = NULL;

  self->match = mallette_match_ref (match);
  self->referee = g_object_ref (referee);
  self->view = view;
  self->pages = mallette_course_new (mallette_match_get_game (match),
                                     mallette_match_get_setup (match));

  opening = introduce (self, get_page (self)->text);
  for (guint i = 0; i < self->pages->len; i++)
    g_ptr_array_add (
      self->labels,
      add_text (self, i == 0 ? opening : g_array_index (self->pages, MalletteCoursePage, i).text));
  self->interlude = add_text (self, _ ("Regardez la suite…"));
  gtk_widget_add_css_class (self->interlude, "dim-label");

  open_page (self, former ? former->index : 0);
  g_signal_connect_object (place, "sight", G_CALLBACK (sight_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

const char *
mallette_lesson_bar_get_text (MalletteLessonBar *self)
{
  return gtk_label_get_text (GTK_LABEL (gtk_stack_get_visible_child (self->texts)));
}
