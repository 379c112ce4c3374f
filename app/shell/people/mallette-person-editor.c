#include "mallette-person-editor.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-pieces.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-choice.h"

struct _MallettePersonEditor
{
  AdwBin parent_instance;

  AdwBin *preview;
  GtkEntry *entry;
  GtkWidget *warning;
  GtkWidget *save_button;
  GtkBox *choices;

  MallettePerson draft; /* its name is the entry's */
  int age;
  GtkWidget *faces[MALLETTE_N_FACES];
};

G_DEFINE_FINAL_TYPE (MallettePersonEditor, mallette_person_editor, ADW_TYPE_BIN)

static guint saved_signal;

char *
mallette_describe_years (int age)
{
  /* Translators: the age of a child. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d an", "%d ans", age), age);
}

static void
update_faces (MallettePersonEditor *self)
{
  adw_bin_set_child (self->preview, mallette_avatar_new_for_person (&self->draft, 88));
  for (int i = 0; i < MALLETTE_N_FACES; i++)
    mallette_avatar_set_likeness (MALLETTE_AVATAR (self->faces[i]),
                                  MALLETTE_LIKENESS (self->draft.colour, i + 1, 0) |
                                    MALLETTE_LIKENESS_UNMARKED);
}

static void
face_chosen_cb (MallettePersonEditor *self, int portrait)
{
  self->draft.portrait = portrait;
  update_faces (self);
}

static void
colour_chosen_cb (MallettePersonEditor *self, int colour)
{
  self->draft.colour = colour;
  update_faces (self);
}

static void
age_chosen_cb (MallettePersonEditor *self, int age)
{
  self->age = age;
}

/* The log could not tell two people of one name apart. */
static void
name_changed_cb (MallettePersonEditor *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autoptr (GPtrArray) people = mallette_people_list (mallette_settings_get_people ());
  const MallettePerson *own = mallette_people_find (mallette_settings_get_people (),
                                                    self->draft.id);
  gboolean is_taken = FALSE;

  g_strstrip (name);
  for (guint i = 0; i < people->len; i++) {
    const MallettePerson *other = people->pdata[i];

    is_taken |= !g_str_equal (other->id, self->draft.id) &&
                mallette_is_same_name (name, mallette_person_get_name (other));
  }
  /* Saves may have brought in both spellings, and each keeps its own. */
  is_taken &= !own || !g_str_equal (name, own->name);

  gtk_widget_set_visible (self->warning, is_taken);
  gtk_widget_set_sensitive (self->save_button, !is_taken);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
    is_taken ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void
save_cb (MallettePersonEditor *self)
{
  MallettePerson draft = self->draft;

  if (!gtk_widget_get_sensitive (self->save_button))
    return;

  draft.name = (char *) gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_signal_emit (self, saved_signal, 0,
                 mallette_people_put (mallette_settings_get_people (), &draft, self->age));
  mallette_dialog_close (self);
}

static MalletteChoice *
add_choice (MallettePersonEditor *self,
            const char *title,
            const char *description,
            GCallback chosen)
{
  MalletteChoice *choice = mallette_choice_new (title, description);

  g_signal_connect_object (choice, "chosen", chosen, self, G_CONNECT_SWAPPED);
  gtk_box_append (self->choices, GTK_WIDGET (choice));

  return choice;
}

static void
fill_choices (MallettePersonEditor *self)
{
  MalletteChoice *faces = add_choice (self, _ ("Portrait"), NULL, G_CALLBACK (face_chosen_cb));
  MalletteChoice *colours = add_choice (self, _ ("Couleur"), NULL, G_CALLBACK (colour_chosen_cb));
  MalletteChoice *ages = add_choice (self, _ ("Un enfant ?"),
                                     _ ("La mallette lui proposera des jeux de son âge."),
                                     G_CALLBACK (age_chosen_cb));

  for (int i = 0; i < MALLETTE_N_FACES; i++) {
    self->faces[i] = mallette_avatar_new (0, 52);
    mallette_choice_add_picture (faces, i + 1, mallette_portrait_get_name (i + 1), self->faces[i]);
  }
  for (MalletteColour colour = 0; colour < MALLETTE_WHITE; colour++)
    mallette_choice_add_picture (colours, colour, mallette_colour_get_name (colour),
                                 mallette_avatar_new (MALLETTE_LIKENESS (colour, 0, 0), 34));

  mallette_choice_add (ages, 0, _ ("Non"));
  for (int age = MALLETTE_YOUNGEST_CHILD; age <= MALLETTE_OLDEST_CHILD; age++) {
    g_autofree char *label = mallette_describe_years (age);

    mallette_choice_add (ages, age, label);
  }

  mallette_choice_select (faces, self->draft.portrait);
  mallette_choice_select (colours, self->draft.colour);
  mallette_choice_select (ages, self->age);
  update_faces (self);
}

static void
mallette_person_editor_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_PERSON_EDITOR);

  G_OBJECT_CLASS (mallette_person_editor_parent_class)->dispose (object);
}

static void
mallette_person_editor_class_init (MallettePersonEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_person_editor_dispose;

  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-person-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, MallettePersonEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonEditor, warning);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonEditor, save_button);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonEditor, choices);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, mallette_dialog_close);
}

static void
mallette_person_editor_init (MallettePersonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, MALLETTE_MAX_NAME_LENGTH);
}

GtkWidget *
mallette_person_editor_present (gpointer parent, const MallettePerson *person)
{
  MallettePersonEditor *self = g_object_new (MALLETTE_TYPE_PERSON_EDITOR, NULL);

  self->draft = person ? *person : mallette_people_draft (mallette_settings_get_people ());
  self->age = mallette_person_get_age (&self->draft);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->draft.name);
  self->draft.name = NULL;
  self->draft.claims = NULL;
  fill_choices (self);

  mallette_dialog_show (parent, person ? _ ("Modifier le joueur") : _ ("Nouveau joueur"),
                        GTK_WIDGET (self), 550, 660);
  mallette_dialog_set_focus (GTK_WIDGET (self->entry));

  return GTK_WIDGET (self);
}
