#include "config.h"

#include "mallette-settings.h"

#include "core/mallette-paths.h"

static GSettings *
open_settings (void)
{
  g_autofree char *dir = mallette_paths_get_schema_dir ();
  g_autoptr (GSettingsSchemaSource)
    source = g_settings_schema_source_new_from_directory (dir, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema)
    schema = source ? g_settings_schema_source_lookup (source, MALLETTE_APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MALLETTE_APP_ID);
}

GSettings *
mallette_settings_get (void)
{
  static GSettings *settings;

  if (!settings)
    settings = open_settings ();

  return settings;
}

gboolean
mallette_settings_is_favourite (const char *id)
{
  g_auto (GStrv) ids = g_settings_get_strv (mallette_settings_get (), "favourites");

  return g_strv_contains ((const char *const *) ids, id);
}

void
mallette_settings_set_favourite (const char *id, gboolean favourite)
{
  g_auto (GStrv) old = g_settings_get_strv (mallette_settings_get (), "favourites");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  for (int i = 0; old[i]; i++) {
    if (!g_str_equal (old[i], id))
      g_strv_builder_add (builder, old[i]);
  }
  if (favourite)
    g_strv_builder_add (builder, id);

  ids = g_strv_builder_end (builder);
  g_settings_set_strv (mallette_settings_get (), "favourites", (const char *const *) ids);
}

MalletteEvening
mallette_settings_get_evening (void)
{
  MalletteEvening evening;

  g_settings_get (mallette_settings_get (), "evening", "(^as^as)", &evening.people, &evening.saves);
  for (int i = 0; evening.people[i]; i++) {
    g_autofree char *name = evening.people[i];

    evening.people[i] = mallette_fit_name (name);
  }

  return evening;
}

void
mallette_settings_set_evening (const MalletteEvening *evening)
{
  g_settings_set (mallette_settings_get (), "evening", "(^as^as)", evening->people, evening->saves);
}
