#include "mallette-lesson-bar.h"

#include "mallette-voice.h"

struct _MalletteLessonBar
{
  GtkBox parent_instance;

  GtkWidget *label;
  GtkWidget *button;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteView *view;
  const MalletteLessonStop *stop;
  guint first_step; /* of the stop */
  gboolean acted;
};

G_DEFINE_FINAL_TYPE (MalletteLessonBar, mallette_lesson_bar, GTK_TYPE_BOX)

static guint
count_steps (MalletteLessonBar *self)
{
  return mallette_place_get_sight (self->place)->n_steps;
}

static void
enter_stop (MalletteLessonBar *self, const MalletteLessonStop *stop, guint n_done)
{
  MalletteView *view = self->view;
  MalletteStage *stage = mallette_view_get_stage (view);

  self->stop = stop;
  self->first_step = count_steps (self) - n_done;
  self->acted = FALSE;
  stage->pointed = stop->text ? stop->target : 0;
  gtk_widget_queue_draw (GTK_WIDGET (view));
  gtk_widget_set_visible (GTK_WIDGET (self), stop->text != NULL);

  if (!stop->text) {
    gtk_widget_grab_focus (GTK_WIDGET (view));
    mallette_referee_follow (self->referee, NULL, 0);
    return;
  }

  gtk_label_set_text (GTK_LABEL (self->label), mallette_game_translate (stage->game, stop->text));
  gtk_button_set_label (GTK_BUTTON (self->button), stop[1].text ? _ ("Suivant") : _ ("À moi !"));
  gtk_widget_set_visible (self->button, FALSE);
  mallette_referee_follow (self->referee, stop->moves ? stop->moves : "", n_done);
  mallette_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->label)));
}

static void
next_cb (MalletteLessonBar *self)
{
  enter_stop (self, self->stop + 1, 0);
}

static void
sight_cb (MalletteLessonBar *self, const MalletteSight *sight)
{
  MallettePhase phase = sight->phase;

  if (!self->stop->text)
    return;

  /* A stop in which the person acted has been read; one that played itself may not have been. */
  if (phase == MALLETTE_PHASE_MOVE || phase == MALLETTE_PHASE_THROW)
    self->acted = TRUE;
  else if (phase == MALLETTE_PHASE_SCRIPT_DONE && self->acted)
    next_cb (self);
  else if (phase == MALLETTE_PHASE_SCRIPT_DONE || phase == MALLETTE_PHASE_OVER)
    gtk_widget_set_visible (self->button, TRUE);
}

static void
mallette_lesson_bar_dispose (GObject *object)
{
  g_clear_object (&MALLETTE_LESSON_BAR (object)->referee);

  G_OBJECT_CLASS (mallette_lesson_bar_parent_class)->dispose (object);
}

static void
mallette_lesson_bar_class_init (MalletteLessonBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_lesson_bar_dispose;
}

static void
mallette_lesson_bar_init (MalletteLessonBar *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "hexpand", TRUE, "xalign", 0.0,
                              "max-width-chars", 40, "height-request", 44, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_STATUS, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "banner");
  gtk_widget_add_css_class (self->button, "suggested-action");
  gtk_box_set_spacing (GTK_BOX (self), 10);
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), self->button);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (next_cb), self);
}

static GtkWidget *
bar_new (MalletteReferee *referee,
         MallettePlace *place,
         MalletteView *view,
         const MalletteLessonStop *stop,
         guint n_done)
{
  MalletteLessonBar *self = g_object_new (MALLETTE_TYPE_LESSON_BAR, NULL);

  self->referee = g_object_ref (referee);
  self->place = place;
  self->view = view;
  enter_stop (self, stop, n_done);
  g_signal_connect_object (place, "sight", G_CALLBACK (sight_cb), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

GtkWidget *
mallette_lesson_bar_new (MalletteReferee *referee,
                         MallettePlace *place,
                         MalletteView *view,
                         const MalletteLessonStop *stop)
{
  return bar_new (referee, place, view, stop, 0);
}

GtkWidget *
mallette_lesson_bar_carry_on (MalletteLessonBar *self,
                              MalletteReferee *referee,
                              MallettePlace *place,
                              MalletteView *view)
{
  return bar_new (referee, place, view, self->stop, count_steps (self) - self->first_step);
}
