/* A person's results and settings, as a release stored them, open whole. */

#include "referee/people/mallette-results.h"
#include "referee/people/mallette-store.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"
#include "testing.h"

#define GROUP "io/github/mallette/Mallette"

static void
assert_results_go_to (const char *name)
{
  g_autoptr (MalletteStore) store = mallette_store_new (
    g_test_get_filename (G_TEST_DIST, "fixtures/format-1/data", NULL), testing_get_registry ());
  g_autoptr (GArray) entries = mallette_store_list_history (store, NULL);
  g_auto (GStrv) in_progress = mallette_store_list (store);
  g_autoptr (GArray) results = mallette_results_new ();
  const MalletteTally *tally;

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MalletteMatch) match = mallette_store_load (
      store, g_array_index (entries, MalletteStoreEntry, i).name, &error);
    g_autoptr (MallettePastGame) past = NULL;

    g_assert_no_error (error);
    past = mallette_past_game_new (match);
    mallette_results_add (results, mallette_settings_get_people (), past);
  }

  g_assert_cmpuint (g_strv_length (in_progress), ==, 1);
  g_assert_cmpuint (results->len, ==, 1);
  tally = &g_array_index (results, MalletteTally, 0);
  g_assert_cmpstr (mallette_people_find (mallette_settings_get_people (), tally->person)->name, ==,
                   name);
  g_assert_cmpuint (tally->medals, ==, 1 << MALLETTE_LEVEL_CASUAL);
  g_assert_cmpint (tally->level, ==, MALLETTE_LEVEL_CASUAL);
  g_assert_cmpuint (tally->n_played, ==, 2);
  g_assert_cmpuint (tally->n_won, ==, 1);
  g_assert_cmpuint (tally->n_assisted, ==, 1);
}

static void
test_results (void)
{
  assert_results_go_to ("Ana");
}

/* Each key must still exist, with its type, and take its value. */
static void
load_settings (void)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (
    file, g_test_get_filename (G_TEST_DIST, "fixtures/format-1/data/settings.ini", NULL), 0, NULL));
  keys = g_key_file_get_keys (file, GROUP, NULL, NULL);

  for (int i = 0; keys[i]; i++) {
    g_autofree char *text = g_key_file_get_value (file, GROUP, keys[i], NULL);
    g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

    g_assert_true (g_settings_set_value (mallette_settings_get (), keys[i], value));
  }
}

static void
test_settings (void)
{
  MalletteLineup lineup;
  g_auto (MalletteEvening) evening = { 0 };
  MalletteCompany company;
  MallettePerson renamed;
  g_autoptr (GPtrArray) people = NULL;

  g_settings_reset (mallette_settings_get (), "people");
  load_settings ();
  lineup = mallette_lineup_recall (testing_get_game ("morris"));
  evening = mallette_settings_get_evening ();

  g_assert_cmpstr (lineup.company.players[0].name, ==, "Ana");
  g_assert_cmpint (lineup.company.players[1].level, ==, MALLETTE_LEVEL_STRONG);
  g_assert_cmpint (lineup.setup.options[0], ==, 0);
  g_assert_cmpint (lineup.first, ==, 1);
  g_assert_cmpint (lineup.minutes, ==, 3);
  g_assert_cmpstr (evening.people[1], ==, "Bo");
  g_assert_true (mallette_settings_is_favourite ("goose"));

  /* The names have become people: the same in the line-up, the evening and the history. */
  company = mallette_evening_get_company (&evening, mallette_settings_get_people ());
  people = mallette_people_list (mallette_settings_get_people ());
  g_assert_cmpuint (people->len, ==, 2);
  g_assert_cmpstr (company.players[0].person, ==, lineup.company.players[0].person);
  g_assert_cmpstr (company.players[1].name, ==, "Bo");

  renamed = *(MallettePerson *) people->pdata[0];
  renamed.name = (char *) "Maman";
  mallette_people_put (mallette_settings_get_people (), &renamed, 0);
  assert_results_go_to ("Maman");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/released/results", test_results);
  g_test_add_func ("/released/settings", test_settings);

  return g_test_run ();
}
