#include "config.h"

#include "mallette-application.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-language.h"
#include "kit/stage/mallette-painter.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-dialogs.h"
#include "mallette-preferences-page.h"
#include "mallette-settings.h"
#include "mallette-window-files.h"
#include "shell/widgets/mallette-illustration.h"

struct _MalletteApplication
{
  AdwApplication parent_instance;

  MalletteRegistry *registry;
  MalletteStore *store;
  GWeakRef preferences; /* their page, while it lasts */
};

G_DEFINE_FINAL_TYPE (MalletteApplication, mallette_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "app.preferences", { "<Control>comma" } },
  { "app.shortcuts", { "<Control>question" } },
  { "window.close", { "<Control>w" } },
  { "win.fullscreen", { "F11" } },
  { "win.open", { "<Control>o" } },
  { "win.back", { "<Alt>Left" } },
};

static MalletteWindow *
find_window (MalletteApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link;
       link = link->next) {
    if (MALLETTE_IS_WINDOW (link->data))
      return link->data;
  }

  return NULL;
}

static MalletteWindow *
ensure_window (MalletteApplication *self)
{
  MalletteWindow *window = find_window (self);

  return window ? window : mallette_window_new (GTK_APPLICATION (self), self->store);
}

static void
apply_preferences (MalletteApplication *self)
{
  static const double tempos[] = { 1.6, 1, 0.5, 0 };
  GSettings *settings = mallette_settings_get ();

  mallette_illustrations_wait ();
  mallette_preferences_set (&(MallettePreferences){
    .tempo = tempos[g_settings_get_enum (settings, "speed")],
    .sound = g_settings_get_boolean (settings, "sound"),
    .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
    .four_colours = g_settings_get_boolean (settings, "four-colours"),
    .large_indices = g_settings_get_boolean (settings, "large-indices"),
  });

  if (find_window (self))
    mallette_window_restyle (find_window (self));
}

/* Replaces the preferences that are open, if any. */
static void
show_preferences (MalletteApplication *self)
{
  g_autoptr (GtkWidget) old = g_weak_ref_get (&self->preferences);
  AdwPreferencesPage *page = mallette_preferences_page_new (self->registry);

  if (old)
    mallette_dialog_close (old);
  g_weak_ref_set (&self->preferences, page);
  mallette_dialog_show_preferences (find_window (self), page);
}

static gboolean
retranslate_preferences_cb (gpointer data)
{
  MalletteApplication *self = data;
  g_autoptr (GtkWidget) page = g_weak_ref_get (&self->preferences);

  if (page && gtk_widget_get_mapped (page))
    show_preferences (self);

  return G_SOURCE_REMOVE;
}

static void
apply_language (MalletteApplication *self)
{
  g_autofree char *code = g_settings_get_string (mallette_settings_get (), "language");
  const char *previous = mallette_language_get ();

  mallette_illustrations_wait ();
  mallette_painters_wait ();
  mallette_language_set (code);
  if (g_str_equal (previous, mallette_language_get ()) || !find_window (self))
    return;

  apply_preferences (self);
  mallette_window_retranslate (find_window (self));
  /* The change may come from their own row, which must first return. */
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, retranslate_preferences_cb, g_object_ref (self),
                   g_object_unref);
}

static void
setting_changed_cb (MalletteApplication *self, const char *key)
{
  if (g_str_equal (key, "language"))
    apply_language (self);
  else if (g_strv_contains (
             (const char *[]){ "speed", "sound", "four-colours", "large-indices", NULL }, key))
    apply_preferences (self);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteWindow *window = find_window (data);

  if (window) {
    mallette_dialog_close_all (ADW_APPLICATION_WINDOW (window));
    gtk_window_close (GTK_WINDOW (window));
  } else {
    g_application_quit (data);
  }
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_preferences (data);
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_dialog_show_shortcuts (find_window (data));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_dialog_show_about (find_window (data));
}

static void
read_icons_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, MALLETTE_APP_ID));
}

/* Adding our icons makes GTK forget the theme. Any thread may look an icon up, so the theme is read
 * again while the window is built. */
static void
read_icons_ahead (void)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                       NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icons_in_thread);
}

static void
mallette_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit_cb },
    { "preferences", preferences_cb },
    { "shortcuts", shortcuts_cb },
    { "about", about_cb },
  };
  MalletteApplication *self = MALLETTE_APPLICATION (application);
  g_autofree char *data_dir = g_build_filename (g_get_user_data_dir (), "mallette", NULL);

  g_signal_connect_object (mallette_settings_get (), "changed", G_CALLBACK (setting_changed_cb),
                           self, G_CONNECT_SWAPPED);
  apply_language (self);

  self->registry = mallette_registry_new (NULL);
  self->store = mallette_store_new (data_dir, self->registry);

  G_APPLICATION_CLASS (mallette_application_parent_class)->startup (application);

  read_icons_ahead ();
  gtk_window_set_default_icon_name (MALLETTE_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (apply_preferences), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (apply_preferences), self, G_CONNECT_SWAPPED);
  apply_preferences (self);
}

static void
mallette_application_shutdown (GApplication *application)
{
  mallette_store_flush (MALLETTE_APPLICATION (application)->store);
  mallette_illustrations_wait ();
  mallette_painters_wait ();
  g_settings_sync ();

  G_APPLICATION_CLASS (mallette_application_parent_class)->shutdown (application);
}

static void
mallette_application_activate (GApplication *application)
{
  gboolean is_new = !find_window (MALLETTE_APPLICATION (application));
  MalletteWindow *window = ensure_window (MALLETTE_APPLICATION (application));

  if (is_new)
    mallette_window_restore (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
mallette_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  MalletteWindow *window = ensure_window (MALLETTE_APPLICATION (application));

  mallette_window_ensure_page (window);
  gtk_window_present (GTK_WINDOW (window));
  mallette_window_open_file (window, files[0]);
}

static int
mallette_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GError) error = NULL;
  const MalletteGame *game;
  const char *id;

  if (g_variant_dict_lookup (g_application_command_line_get_options_dict (command_line), "game",
                             "&s", &id)) {
    game = mallette_registry_find (MALLETTE_APPLICATION (application)->registry, id, &error);
    if (!game) {
      g_application_command_line_printerr (command_line, "mallette: %s\n", error->message);
      return EXIT_FAILURE;
    }

    mallette_window_start_game (ensure_window (MALLETTE_APPLICATION (application)), game);
    g_application_activate (application);
  } else if (arguments[0] && arguments[1]) {
    g_autoptr (GFile)
      file = g_application_command_line_create_file_for_arg (command_line, arguments[1]);

    g_application_open (application, &file, 1, "");
  } else {
    g_application_activate (application);
  }

  return EXIT_SUCCESS;
}

static int
mallette_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("Mallette %s\n", MALLETTE_VERSION);

  return EXIT_SUCCESS;
}

static void
mallette_application_finalize (GObject *object)
{
  MalletteApplication *self = MALLETTE_APPLICATION (object);

  /* The registry stays: a computer player's thread may still be on its way out of a game. */
  g_clear_object (&self->store);
  g_weak_ref_clear (&self->preferences);

  G_OBJECT_CLASS (mallette_application_parent_class)->finalize (object);
}

static void
mallette_application_class_init (MalletteApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mallette_application_finalize;
  application_class->startup = mallette_application_startup;
  application_class->shutdown = mallette_application_shutdown;
  application_class->activate = mallette_application_activate;
  application_class->open = mallette_application_open;
  application_class->command_line = mallette_application_command_line;
  application_class->handle_local_options = mallette_application_handle_local_options;
}

static void
mallette_application_init (MalletteApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "game", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Ouvre directement une nouvelle partie de ce jeu"), "ID");
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Affiche la version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FICHIER]"));
}

MalletteApplication *
mallette_application_new (void)
{
  /* GTK would undo mallette_language_init(), from the moment that it reads the command line. */
  gtk_disable_setlocale ();
  g_set_application_name ("Mallette");

  return g_object_new (MALLETTE_TYPE_APPLICATION, "application-id", MALLETTE_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
