#include "mallette-preferences-window.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-language.h"
#include "mallette-application.h"
#include "mallette-rows.h"
#include "mallette-settings.h"
#include "shell/setup/mallette-lineup.h"

struct _MallettePreferencesWindow
{
  AdwPreferencesWindow parent_instance;

  AdwComboRow *language_row;
  AdwComboRow *speed_row;
  AdwComboRow *race_row;
  GtkWidget *club_rules;
  GtkWidget *sound;
  GtkWidget *auto_throw;
  GtkWidget *auto_forced;
  GtkWidget *four_colours;
  GtkWidget *large_indices;
  AdwPreferencesGroup *skipped_group;

  const char *language; /* the one that it was built in */
  guint reopen_source;
};

G_DEFINE_FINAL_TYPE (MallettePreferencesWindow,
                     mallette_preferences_window,
                     ADW_TYPE_PREFERENCES_WINDOW)

static gboolean
reopen_cb (gpointer data)
{
  MallettePreferencesWindow *self = data;

  self->reopen_source = 0;
  if (!g_str_equal (self->language, mallette_language_get ())) {
    gtk_window_destroy (GTK_WINDOW (self));
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "preferences",
                                    NULL);
  }

  return G_SOURCE_REMOVE;
}

static void
language_changed_cb (MallettePreferencesWindow *self)
{
  guint selected = adw_combo_row_get_selected (self->language_row);

  if (selected == GTK_INVALID_LIST_POSITION)
    return;

  g_settings_set_string (mallette_settings_get (), "language",
                         selected ? mallette_languages[selected - 1].code : "");
  if (!self->reopen_source)
    self->reopen_source = g_idle_add (reopen_cb, self);
}

static void
fill_languages (MallettePreferencesWindow *self)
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
fill_skipped (MallettePreferencesWindow *self)
{
  GPtrArray *skipped = mallette_registry_get_skipped (mallette_get_registry ());

  for (guint i = 0; i < skipped->len; i++) {
    g_autofree char *name = g_filename_display_name (mallette_skipped_get_path (skipped->pdata[i]));
    g_autofree char *reason = mallette_skipped_explain (skipped->pdata[i]);

    mallette_group_add_row (self->skipped_group, ADW_TYPE_ACTION_ROW, name, reason);
  }
}

static void
mallette_preferences_window_dispose (GObject *object)
{
  MallettePreferencesWindow *self = MALLETTE_PREFERENCES_WINDOW (object);

  g_clear_handle_id (&self->reopen_source, g_source_remove);
  if (self->language_row)
    g_signal_handlers_disconnect_by_data (self->language_row, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_PREFERENCES_WINDOW);

  G_OBJECT_CLASS (mallette_preferences_window_parent_class)->dispose (object);
}

static void
mallette_preferences_window_class_init (MallettePreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_preferences_window_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, MALLETTE_RESOURCE ("mallette-preferences-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, language_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, speed_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, race_row);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, club_rules);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, sound);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, auto_throw);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, auto_forced);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, four_colours);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, large_indices);
  gtk_widget_class_bind_template_child (widget_class, MallettePreferencesWindow, skipped_group);
}

static void
mallette_preferences_window_init (MallettePreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->language = mallette_language_get ();

  fill_languages (self);
  fill_skipped (self);
  bind_choice (self->speed_row, "speed");
  bind_choice (self->race_row, "race");
  bind_switch (self->club_rules, "club-rules");
  bind_switch (self->sound, "sound");
  bind_switch (self->auto_throw, "auto-throw");
  bind_switch (self->auto_forced, "auto-forced");
  bind_switch (self->four_colours, "four-colours");
  bind_switch (self->large_indices, "large-indices");
  g_signal_connect (self->club_rules, "notify::active", G_CALLBACK (mallette_lineup_forget_rules),
                    NULL);
}
