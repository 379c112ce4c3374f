#include "mallette-preferences-page.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-language.h"
#include "kit/stage/mallette-css.h"
#include "mallette-resource.h"
#include "mallette-settings.h"
#include "mallette-speech.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/widgets/mallette-rows.h"

struct _MallettePreferencesPage
{
  AdwPreferencesPage parent_instance;

  AdwComboRow *language_row;
  AdwComboRow *speed_row;
  AdwComboRow *race_row;
  GtkWidget *club_rules;
  GtkWidget *sound;
  AdwActionRow *read_aloud_row;
  GtkWidget *read_aloud;
  GtkWidget *open_hands;
  GtkWidget *auto_throw;
  GtkWidget *auto_forced;
  GtkWidget *four_colours;
  GtkWidget *large_indices;
  AdwPreferencesGroup *engine_group;
  GtkEditable *engine_row;
  GtkWidget *engine_analyses;
  GtkWidget *engine_plays;
  AdwPreferencesGroup *skipped_group;
};

G_DEFINE_FINAL_TYPE (MallettePreferencesPage, mallette_preferences_page, ADW_TYPE_PREFERENCES_PAGE)

static void
language_changed_cb (MallettePreferencesPage *self)
{
  guint selected = adw_combo_row_get_selected (self->language_row);

  if (selected == GTK_INVALID_LIST_POSITION)
    return;

  g_settings_set_string (mallette_settings_get (), "language",
                         selected ? mallette_languages[selected - 1].code : "");
}

static void
fill_languages (MallettePreferencesPage *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("Système"), NULL });
  g_autofree char *code = g_settings_get_string (mallette_settings_get (), "language");

  adw_combo_row_set_model (self->language_row, G_LIST_MODEL (names));
  for (int i = 0; mallette_languages[i].code; i++) {
    gtk_string_list_append (names, mallette_languages[i].name);
    if (g_str_equal (code, mallette_languages[i].code))
      adw_combo_row_set_selected (self->language_row, i + 1);
  }

  g_signal_connect_swapped (self->language_row, "notify::selected",
                            G_CALLBACK (language_changed_cb), self);
}

static void
choice_changed_cb (AdwComboRow *row, GParamSpec *pspec, gpointer key)
{
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    g_settings_set_enum (mallette_settings_get (), key, adw_combo_row_get_selected (row));
}

static void
bind_choice (AdwComboRow *row, const char *key)
{
  adw_combo_row_set_selected (row, g_settings_get_enum (mallette_settings_get (), key));
  g_signal_connect (row, "notify::selected", G_CALLBACK (choice_changed_cb), (gpointer) key);
}

static void
bind_switch (GtkWidget *toggle, const char *key)
{
  g_settings_bind (mallette_settings_get (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
show_engine (MallettePreferencesPage *self)
{
  g_autofree char *program = g_settings_get_string (mallette_settings_get (), "engine");
  g_autofree char *path = *program ? g_find_program_in_path (program) : NULL;

  gtk_editable_set_text (self->engine_row, program);
  adw_preferences_group_set_description (
    self->engine_group,
    *program && !path ? _ ("Ce programme est introuvable, ou ne peut pas être lancé.")
                      : _ ("Le nom ou le chemin d’un moteur UCI installé, comme « stockfish »."));
  mallette_set_css_class (GTK_WIDGET (self->engine_row), "error", *program && !path);
  gtk_widget_set_sensitive (self->engine_analyses, *program != '\0');
  gtk_widget_set_sensitive (self->engine_plays, *program != '\0');
}

static void
engine_applied_cb (MallettePreferencesPage *self)
{
  g_autofree char *program = g_strstrip (g_strdup (gtk_editable_get_text (self->engine_row)));

  g_settings_set_string (mallette_settings_get (), "engine", program);
  show_engine (self);
}

static void
fill_skipped (MallettePreferencesPage *self, MalletteRegistry *registry)
{
  GPtrArray *skipped = mallette_registry_get_skipped (registry);

  for (guint i = 0; i < skipped->len; i++) {
    g_autofree char *name = g_filename_display_name (mallette_skipped_get_path (skipped->pdata[i]));
    g_autofree char *reason = mallette_skipped_explain (skipped->pdata[i]);

    mallette_group_add_row (self->skipped_group, ADW_TYPE_ACTION_ROW, name, reason);
  }
}

static void
mallette_preferences_page_dispose (GObject *object)
{
  MallettePreferencesPage *self = MALLETTE_PREFERENCES_PAGE (object);

  if (self->language_row)
    g_signal_handlers_disconnect_by_data (self->language_row, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_PREFERENCES_PAGE);

  G_OBJECT_CLASS (mallette_preferences_page_parent_class)->dispose (object);
}

static void
mallette_preferences_page_class_init (MallettePreferencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_preferences_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-preferences-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, language_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, speed_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, race_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, club_rules);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, sound);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, read_aloud_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, read_aloud);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, open_hands);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, auto_throw);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, auto_forced);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, four_colours);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, large_indices);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, engine_group);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, engine_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, engine_analyses);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, engine_plays);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesPage, skipped_group);
}

static void
mallette_preferences_page_init (MallettePreferencesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  fill_languages (self);
  bind_choice (self->speed_row, "speed");
  bind_choice (self->race_row, "race");
  bind_switch (self->club_rules, "club-rules");
  bind_switch (self->sound, "sound");
  bind_switch (self->read_aloud, "read-aloud");
  if (!mallette_speech_is_available ())
    adw_action_row_set_subtitle (
      self->read_aloud_row, _ ("Il faut speech-dispatcher, qui ne répond pas sur cet ordinateur"));
  bind_switch (self->open_hands, "open-hands");
  bind_switch (self->auto_throw, "auto-throw");
  bind_switch (self->auto_forced, "auto-forced");
  bind_switch (self->four_colours, "four-colours");
  bind_switch (self->large_indices, "large-indices");
  bind_switch (self->engine_analyses, "engine-analyses");
  bind_switch (self->engine_plays, "engine-plays");
  show_engine (self);
  g_signal_connect_swapped (self->engine_row, "apply", G_CALLBACK (engine_applied_cb), self);
  g_signal_connect (self->club_rules, "notify::active", G_CALLBACK (mallette_lineup_forget_rules),
                    NULL);
}

AdwPreferencesPage *
mallette_preferences_page_new (MalletteRegistry *registry)
{
  MallettePreferencesPage *self = g_object_new (MALLETTE_TYPE_PREFERENCES_PAGE, NULL);

  fill_skipped (self, registry);

  return ADW_PREFERENCES_PAGE (self);
}
