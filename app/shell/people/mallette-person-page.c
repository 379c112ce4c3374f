#include "mallette-person-page.h"

#include <glib/gi18n-lib.h>

#include "mallette-album.h"
#include "mallette-person-editor.h"
#include "referee/people/mallette-history.h"
#include "shell/challenges/mallette-challenge-shelf.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

struct _MallettePersonPage
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *edit_button;
  AdwBin *portrait;
  GtkLabel *name;
  GtkLabel *age;
  AdwBin *figures;
  GtkWidget *rivals_box;
  GtkFlowBox *rivals;
  AdwBin *challenges;
  AdwBin *album;

  char *id;
  GCancellable *reading;
  GPtrArray *history; /* once it is read */
};

G_DEFINE_FINAL_TYPE (MallettePersonPage, mallette_person_page, MALLETTE_TYPE_PAGE)

static const MallettePerson *
get_person (MallettePersonPage *self)
{
  return mallette_people_find (mallette_settings_get_people (), self->id);
}

static GtkWidget *
rivalry_new (const MallettePerson *person, const MalletteRivalry *rivalry)
{
  GtkWidget *card = mallette_box_new (GTK_ORIENTATION_VERTICAL, 4, "paper");
  GtkWidget *duel = g_object_new (GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *score = g_strdup_printf ("%u – %u", rivalry->n_won, rivalry->n_lost);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, NULL);
  GtkWidget *label;

  /* Translators: a person, the games won against them, then those lost. */
  mallette_add_sentence (text, _ ("Contre %s : %u à %u."),
                         mallette_person_get_name (rivalry->rival), rivalry->n_won,
                         rivalry->n_lost);
  if (rivalry->n_drawn)
    mallette_add_sentence (
      text, g_dngettext (GETTEXT_PACKAGE, "%u nulle.", "%u nulles.", rivalry->n_drawn),
      rivalry->n_drawn);
  label = mallette_text_new (text->str, "aside", 0.5);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 24);

  gtk_box_append (GTK_BOX (duel), mallette_avatar_new_for_person (person, 48));
  gtk_box_append (GTK_BOX (duel), mallette_name_new (score, "title-2", 12));
  gtk_box_append (GTK_BOX (duel), mallette_avatar_new_for_person (rivalry->rival, 48));
  gtk_box_append (GTK_BOX (card), duel);
  gtk_box_append (GTK_BOX (card), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str,
                                  -1);

  return child;
}

static void
update (MallettePersonPage *self)
{
  const MallettePerson *person = get_person (self);
  g_autoptr (GArray) rivalries = NULL;
  g_autofree char *age = NULL;

  if (!person)
    return;

  age = mallette_describe_years (mallette_person_get_age (person));
  adw_window_title_set_title (self->title, mallette_person_get_name (person));
  adw_bin_set_child (self->portrait, mallette_avatar_new_for_person (person, 112));
  gtk_label_set_text (self->name, mallette_person_get_name (person));
  gtk_label_set_text (self->age, age);
  gtk_widget_set_visible (GTK_WIDGET (self->age), mallette_person_get_age (person) > 0);
  if (!self->history)
    return;

  rivalries = mallette_list_rivalries (mallette_settings_get_people (), self->history, person);
  while (gtk_flow_box_get_child_at_index (self->rivals, 0))
    gtk_flow_box_remove (self->rivals,
                         GTK_WIDGET (gtk_flow_box_get_child_at_index (self->rivals, 0)));
  for (guint i = 0; i < rivalries->len; i++)
    gtk_flow_box_append (self->rivals,
                         rivalry_new (person, &g_array_index (rivalries, MalletteRivalry, i)));
  gtk_widget_set_visible (self->rivals_box, rivalries->len > 0);
}

static void
history_read_cb (gpointer data, GPtrArray *history)
{
  MallettePersonPage *self = data;
  MalletteRegistry *registry = mallette_page_get_registry (self);
  g_autoptr (GArray)
    results = mallette_results_new_for_history (mallette_settings_get_people (), history);
  const MallettePerson *person = get_person (self);

  if (!person)
    return;

  self->history = g_ptr_array_ref (history);
  adw_bin_set_child (self->figures,
                     mallette_album_figures_new (mallette_results_get_album (results, person->id),
                                                 mallette_registry_get_games (registry)->len));
  adw_bin_set_child (self->challenges,
                     mallette_challenge_album_new (mallette_page_get_store (self), person->id));
  adw_bin_set_child (self->album, mallette_album_new (registry, results, person));
  update (self);
}

static void
edit_cb (MallettePersonPage *self)
{
  mallette_person_editor_present (self, get_person (self));
}

/* Takes @text. */
static void
offer_undo (MallettePersonPage *self, char *text)
{
  mallette_page_offer_undo (self, text, "win.bring-person-back", g_variant_new_string (self->id));
  g_free (text);
}

static void
merge_cb (GtkWidget *widget, const char *name, GVariant *into)
{
  MallettePersonPage *self = MALLETTE_PERSON_PAGE (widget);
  const MallettePerson *before = get_person (self);

  mallette_people_merge (mallette_settings_get_people (), self->id,
                         g_variant_get_string (into, NULL));
  /* Translators: two names of one person; the second is kept. */
  offer_undo (self, g_strdup_printf (_ ("%s : ses résultats vont à %s"),
                                     mallette_person_get_name (before),
                                     mallette_person_get_name (get_person (self))));
  gtk_widget_activate_action_variant (widget, "win.person", into);
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MallettePersonPage *self = MALLETTE_PERSON_PAGE (widget);

  mallette_people_remove (mallette_settings_get_people (), self->id);
  /* Translators: %s is a person. */
  offer_undo (self, g_strdup_printf (_ ("%s ne figure plus parmi les joueurs"),
                                     mallette_person_get_name (get_person (self))));
  gtk_widget_activate_action (widget, "win.results", NULL);
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  MallettePersonPage *self = data;
  g_autoptr (GPtrArray) people = mallette_people_list (mallette_settings_get_people ());
  g_autoptr (GMenu) menu = g_menu_new (), others = g_menu_new (), end = g_menu_new ();

  for (guint i = 0; i < people->len; i++) {
    const MallettePerson *other = people->pdata[i];
    g_autofree char *name = mallette_excerpt (mallette_person_get_name (other), 28);
    g_autoptr (GString) label = g_string_new (name);
    g_autoptr (GMenuItem) item = NULL;

    /* A menu takes an underscore for a mnemonic. */
    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "person.merge", "s", other->id);
    if (other != get_person (self))
      g_menu_append_item (others, item);
  }

  if (people->len > 1)
    g_menu_append_section (menu, _ ("Fusionner : c’est aussi…"), G_MENU_MODEL (others));
  g_menu_append (end, _ ("Retirer ce joueur"), "person.remove");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (end));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "person.remove", people->len > 1);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static MallettePage *
mallette_person_page_rebuild (MallettePage *page)
{
  return mallette_person_page_new (mallette_page_get_store (page), MALLETTE_PERSON_PAGE (page)->id);
}

static gboolean
mallette_person_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MALLETTE_PERSON_PAGE (widget)->edit_button);
}

static void
mallette_person_page_dispose (GObject *object)
{
  MallettePersonPage *self = MALLETTE_PERSON_PAGE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->history, g_ptr_array_unref);
  g_clear_pointer (&self->id, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_PERSON_PAGE);

  G_OBJECT_CLASS (mallette_person_page_parent_class)->dispose (object);
}

static void
mallette_person_page_class_init (MallettePersonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_person_page_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_person_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_person_page_rebuild;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-person-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, title);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, edit_button);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, portrait);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, name);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, age);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, figures);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, rivals_box);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, rivals);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, challenges);
  gtk_widget_class_bind_template_child (widget_class, MallettePersonPage, album);
  gtk_widget_class_bind_template_callback (widget_class, edit_cb);

  gtk_widget_class_install_action (widget_class, "person.merge", "s", merge_cb);
  gtk_widget_class_install_action (widget_class, "person.remove", NULL, remove_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.results", NULL);
}

static void
mallette_person_page_init (MallettePersonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
  self->reading = g_cancellable_new ();
}

MallettePage *
mallette_person_page_new (MalletteStore *store, const char *id)
{
  MallettePersonPage *self = g_object_new (MALLETTE_TYPE_PERSON_PAGE, "store", store, NULL);

  self->id = g_strdup (id);
  update (self);
  g_signal_connect_object (mallette_settings_get_people (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  mallette_history_read_async (store, self->reading, history_read_cb, self);

  return MALLETTE_PAGE (self);
}
