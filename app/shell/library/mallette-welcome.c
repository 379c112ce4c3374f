#include "mallette-welcome.h"

#include <glib/gi18n-lib.h>

#include "mallette-shelf.h"
#include "mallette-wishes.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define MOST_FACES 8 /* unless more are at the table */
#define MOST_NAMES 4
#define FACE_SIZE 40
#define LEAST_WORDS_WIDTH 240

struct _MalletteWelcome
{
  GtkBox parent_instance;

  MalletteRegistry *registry;
  GtkWidget *title;
  GtkWidget *remark;
  GtkWidget *faces;
  GListStore *tiles;
};

G_DEFINE_FINAL_TYPE (MalletteWelcome, mallette_welcome, GTK_TYPE_BOX)

static char *
make_title (GPtrArray *table)
{
  const char *names[MOST_NAMES] = { NULL };
  g_autofree char *others = NULL;
  const char *last;

  if (table->len == 0)
    return g_strdup (_ ("Pour commencer"));
  if (table->len > MOST_NAMES)
    /* Translators: the title of games suggested to five people or more. */
    return g_strdup_printf (_ ("Pour vous %u"), table->len);

  last = mallette_person_get_name (table->pdata[table->len - 1]);
  for (guint i = 0; i + 1 < table->len; i++)
    names[i] = mallette_person_get_name (table->pdata[i]);
  others = g_strjoinv (", ", (GStrv) names);

  /* Translators: the title of games suggested to these people. */
  return *others ? g_strdup_printf (_ ("Pour %s et %s"), others, last)
                 : g_strdup_printf (_ ("Pour %s"), last);
}

static void
update_words (MalletteWelcome *self)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  g_autofree char *title = make_title (table);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_label_set_text (GTK_LABEL (self->remark),
                      mallette_people_get_youngest (mallette_settings_get_people ()) > 0
                        ? _ ("Les idées du jour, à la portée des plus jeunes")
                        : _ ("Les idées du jour"));
}

static void
update_games (MalletteWelcome *self)
{
  g_autoptr (GPtrArray) games = mallette_welcome_list_games (self);

  g_ptr_array_set_size (games, MIN (games->len, MALLETTE_MOST_COLUMNS));
  mallette_tiles_set_games (self->tiles, games);
}

static void
face_toggled_cb (GtkToggleButton *face, MalletteWelcome *self)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *id = gtk_widget_get_name (GTK_WIDGET (face));
  g_auto (GStrv) ids = NULL;

  for (guint i = 0; i < table->len; i++) {
    const MallettePerson *person = table->pdata[i];

    if (!g_str_equal (person->id, id))
      g_strv_builder_add (builder, person->id);
  }
  if (gtk_toggle_button_get_active (face))
    g_strv_builder_add (builder, id);

  ids = g_strv_builder_end (builder);
  mallette_people_set_table (mallette_settings_get_people (), (const char *const *) ids);
  update_words (self);
  update_games (self);
}

static void
add_face (MalletteWelcome *self, const MallettePerson *person, gboolean is_seated)
{
  /* Translators: a switch; %s is a person. */
  g_autofree char *label = g_strdup_printf (_ ("%s joue"), mallette_person_get_name (person));
  GtkWidget *face = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", person->id, "active", is_seated,
                                  "tooltip-text", mallette_person_get_name (person), "valign",
                                  GTK_ALIGN_CENTER, "child",
                                  mallette_avatar_new_for_person (person, FACE_SIZE), NULL);

  gtk_widget_add_css_class (face, "face");
  gtk_accessible_update_property (GTK_ACCESSIBLE (face), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect (face, "toggled", G_CALLBACK (face_toggled_cb), self);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (self->faces), face);
}

static void
update_people (MalletteWelcome *self)
{
  g_autoptr (GPtrArray) everybody = mallette_people_list (mallette_settings_get_people ());
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  int n_spare = MOST_FACES - (int) table->len;

  mallette_wrap_box_remove_all (MALLETTE_WRAP_BOX (self->faces));
  gtk_widget_set_visible (self->faces, everybody->len > 1);
  for (guint i = 0; everybody->len > 1 && i < everybody->len; i++) {
    gboolean is_seated = g_ptr_array_find (table, everybody->pdata[i], NULL);

    if (is_seated || n_spare-- > 0)
      add_face (self, everybody->pdata[i], is_seated);
  }

  update_words (self);
}

static void
mallette_welcome_dispose (GObject *object)
{
  g_clear_object (&MALLETTE_WELCOME (object)->tiles);
  g_clear_object (&MALLETTE_WELCOME (object)->registry);

  G_OBJECT_CLASS (mallette_welcome_parent_class)->dispose (object);
}

static void
mallette_welcome_class_init (MalletteWelcomeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_welcome_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-welcome");
}

static void
mallette_welcome_init (MalletteWelcome *self)
{
  GtkWidget *head = mallette_wrap_box_new (8, 0), *shelf;
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "width-request", LEAST_WORDS_WIDTH, NULL);

  self->title = mallette_text_new ("", "title-3", 0);
  self->remark = mallette_text_new ("", "aside", 0);
  self->faces = mallette_wrap_box_new (4, 0);
  self->tiles = g_list_store_new (MALLETTE_TYPE_TILE);
  shelf = GTK_WIDGET (mallette_shelf_new (_ ("Les idées du jour"), G_LIST_MODEL (self->tiles),
                                          MALLETTE_SHELF_FLAT | MALLETTE_SHELF_FOLDED));
  gtk_widget_set_visible (shelf, TRUE);

  gtk_box_append (GTK_BOX (words), self->title);
  gtk_box_append (GTK_BOX (words), self->remark);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (head), words);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (head), self->faces);
  gtk_box_append (GTK_BOX (self), head);
  gtk_box_append (GTK_BOX (self), shelf);
}

MalletteWelcome *
mallette_welcome_new (MalletteRegistry *registry)
{
  MalletteWelcome *self = g_object_new (MALLETTE_TYPE_WELCOME, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->registry = g_object_ref (registry);
  update_people (self);

  return self;
}

void
mallette_welcome_refresh (MalletteWelcome *self)
{
  update_people (self);
  update_games (self);
}

GPtrArray *
mallette_welcome_list_games (MalletteWelcome *self)
{
  MallettePeople *people = mallette_settings_get_people ();
  g_autoptr (GPtrArray) table = mallette_people_list_table (people);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return mallette_suggest_games (mallette_registry_get_games (self->registry), (int) table->len,
                                 mallette_people_get_youngest (people),
                                 g_date_time_get_day_of_year (now));
}
