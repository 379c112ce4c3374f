#include "mallette-choice.h"

#include "mallette-rows.h"
#include "mallette-wrap-box.h"

struct _MalletteChoice
{
  GtkBox parent_instance;

  GtkWidget *answers;
  int selected;
};

G_DEFINE_FINAL_TYPE (MalletteChoice, mallette_choice, GTK_TYPE_BOX)

static guint chosen_signal;

static void
toggled_cb (GtkCheckButton *button, MalletteChoice *self)
{
  if (!gtk_check_button_get_active (button) || self->selected == mallette_get_index (button))
    return;

  self->selected = mallette_get_index (button);
  g_signal_emit (self, chosen_signal, 0, self->selected);
}

static void
mallette_choice_class_init (MalletteChoiceClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-choice");
}

static void
mallette_choice_init (MalletteChoice *self)
{
  self->selected = G_MININT;
}

MalletteChoice *
mallette_choice_new (const char *title, const char *description)
{
  MalletteChoice *self = g_object_new (MALLETTE_TYPE_CHOICE, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  gtk_box_append (GTK_BOX (self), mallette_text_new (title, "heading", 0));
  if (description)
    gtk_box_append (GTK_BOX (self), mallette_text_new (description, "aside", 0));

  self->answers = mallette_wrap_box_new (6, 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->answers), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description ? description : "", -1);
  gtk_box_append (GTK_BOX (self), self->answers);

  return self;
}

static GtkWidget *
add_answer (MalletteChoice *self, int value, const char *label, GtkWidget *child, const char *style)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_RADIO, "child", child, "group",
                                    gtk_widget_get_first_child (self->answers), NULL);
  GtkLabel *question = GTK_LABEL (gtk_widget_get_first_child (GTK_WIDGET (self)));

  gtk_widget_add_css_class (button, style);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (question), -1);
  mallette_connect_indexed (self, button, value, "toggled", G_CALLBACK (toggled_cb));
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (self->answers), button);

  return button;
}

void
mallette_choice_add (MalletteChoice *self, int value, const char *label)
{
  add_answer (self, value, label, mallette_text_new (label, NULL, 0.5), "word");
}

void
mallette_choice_add_picture (MalletteChoice *self, int value, const char *label, GtkWidget *picture)
{
  gtk_widget_set_tooltip_text (add_answer (self, value, label, picture, "picture"), label);
}

void
mallette_choice_clear (MalletteChoice *self)
{
  mallette_wrap_box_remove_all (MALLETTE_WRAP_BOX (self->answers));
}

void
mallette_choice_select (MalletteChoice *self, int value)
{
  self->selected = value;
  for (GtkWidget *button = gtk_widget_get_first_child (self->answers); button;
       button = gtk_widget_get_next_sibling (button)) {
    if (mallette_get_index (button) == value)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (button), TRUE);
  }
}
