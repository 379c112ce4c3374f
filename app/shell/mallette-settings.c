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

static void
adopt_lineup (MallettePeople *people, GVariant *lineup)
{
  for (int i = 1; i <= MALLETTE_MAX_SEATS; i++) {
    g_autofree char *key = g_strdup_printf ("player.%d", i);
    const char *name, *level;
    MallettePerson person;
    guint colour;

    if (!g_variant_lookup (lineup, key, "(&s&su)", &name, &level, &colour) || !*name ||
        !g_str_equal (level, mallette_level_to_word (MALLETTE_LEVEL_HUMAN)))
      continue;

    /* A colour other than the seat's own was their choice. */
    person = *mallette_people_adopt_name (people, name, 0);
    if (colour != i - 1u && colour < MALLETTE_WHITE) {
      person.colour = colour;
      mallette_people_put (people, &person, mallette_person_get_age (&person));
    }
  }
}

/* The names in the history follow when it is first read. */
static void
adopt_names (MallettePeople *people)
{
  g_autofree char *own = g_settings_get_string (mallette_settings_get (), "own-name");
  g_autoptr (GVariantIter) lineups = NULL;
  g_auto (GStrv) company = NULL;
  GVariant *lineup;

  mallette_people_adopt_name (people, own, 1);

  g_settings_get (mallette_settings_get (), "lineups", "a{sa{sv}}", &lineups);
  while (g_variant_iter_loop (lineups, "{s@a{sv}}", NULL, &lineup))
    adopt_lineup (people, lineup);

  g_settings_get (mallette_settings_get (), "evening", "(^asas)", &company, NULL);
  for (int i = 0; company[i]; i++)
    mallette_people_adopt_name (people, company[i], i + 1);
}

/* The value of the key that the people were last read from or written to. */
static GVariant *stored_people;

static void
store_people (MallettePeople *people)
{
  g_clear_pointer (&stored_people, g_variant_unref);
  stored_people = g_variant_ref_sink (mallette_people_serialize (people));
  g_settings_set_value (mallette_settings_get (), "people", stored_people);
}

static void
load_people (MallettePeople *people)
{
  g_autoptr (GVariant) value = g_settings_get_value (mallette_settings_get (), "people");

  if (stored_people && g_variant_equal (value, stored_people))
    return;

  g_clear_pointer (&stored_people, g_variant_unref);
  stored_people = g_variant_ref (value);
  g_signal_handlers_block_by_func (people, store_people, NULL);
  mallette_people_load (people, value);
  g_signal_handlers_unblock_by_func (people, store_people, NULL);
}

static gboolean
bring_one_back (MallettePeople *people)
{
  g_autoptr (GPtrArray) gone = mallette_people_list_gone (people);

  if (gone->len > 0)
    mallette_people_bring_back (people, ((MallettePerson *) gone->pdata[0])->id);

  return gone->len > 0;
}

MallettePeople *
mallette_settings_get_people (void)
{
  static MallettePeople *people;
  g_autoptr (GPtrArray) here = NULL;

  if (!people) {
    people = mallette_people_new ();
    g_signal_connect (people, "changed", G_CALLBACK (store_people), NULL);
    g_signal_connect_swapped (mallette_settings_get (), "changed::people", G_CALLBACK (load_people),
                              people);
    load_people (people);
  }

  here = mallette_people_list (people);
  if (here->len == 0 && !bring_one_back (people))
    adopt_names (people);

  return people;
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
