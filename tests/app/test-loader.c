#include "core/mallette-paths.h"
#include "testing.h"

static MalletteRegistry *
registry_with_odd_plugins (void)
{
  g_auto (GStrv) dirs = mallette_paths_get_plugin_dirs ();
  g_autofree char *odd = g_test_build_filename (G_TEST_BUILT, "app", "plugins", NULL);

  return mallette_registry_new ((const char *[]){ dirs[0], "/no/such/folder", odd, NULL });
}

static char *
explain (GPtrArray *skipped, const char *file)
{
  for (guint i = 0; i < skipped->len; i++) {
    if (g_str_has_suffix (mallette_skipped_get_path (skipped->pdata[i]), file))
      return mallette_skipped_explain (skipped->pdata[i]);
  }

  return g_strdup ("not skipped");
}

static void
test_broken_plugins_are_skipped_with_a_reason (void)
{
  static const char *const cases[][2] = {
    { "/no-symbol.so", "mallette_plugin_describe" },
    { "/too-new.so", "newer version" },
    { "/taken-id.so", "“morris” is already taken" },
    { "/no-rules.so", "rules.state_size" },
    { "/unresolved.so", "mallette_function_of_the_future" },
    { "/secrets-1.so", "(rules.observe_move)" },
    { "/secrets-2.so", "(rules.observe)" },
    { "/secrets-3.so", "(rules.imagine)" },
    { "/secrets-4.so", "(rules.observe)" },
    { "/secrets-5.so", "(rules.observe_move)" },
    { "/secrets-6.so", "(rules.observe)" },
    { "/text.so", "does not load as a plugin" },
  };
  g_autoptr (MalletteRegistry) registry = registry_with_odd_plugins ();
  GPtrArray *skipped = mallette_registry_get_skipped (registry);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *reason = explain (skipped, cases[i][0]);

    assert_contains (reason, cases[i][1]);
  }

  g_assert_cmpuint (skipped->len, ==, G_N_ELEMENTS (cases));
  g_assert_cmpuint (mallette_registry_get_games (registry)->len, ==,
                    mallette_registry_get_games (testing_get_registry ())->len + 4);
  g_assert_cmpint (mallette_registry_find (registry, "revised", NULL)->rules_version, ==, 2);
  g_assert_cmpstr (mallette_registry_find (registry, "morris", NULL)->name, ==, "Moulin");
}

static void
test_older_plugin_has_zero_for_newer_members (void)
{
  g_autoptr (MalletteRegistry) registry = registry_with_odd_plugins ();
  const MalletteGame *game = mallette_registry_find (registry, "odd", NULL);

  g_assert_cmpint (game->race_ms, ==, 0);
  g_assert_null (game->rules->perft);
  g_assert_nonnull (game->rules->describe);
}

static void
test_views_of_one_name_do_not_collide (void)
{
  g_autoptr (MalletteRegistry) registry = registry_with_odd_plugins ();
  GType first = mallette_registry_find (registry, "nim", NULL)->get_view_type ();
  GType second = mallette_registry_find (registry, "early", NULL)->get_view_type ();

  g_assert_cmpstr (g_type_name (first), ==, "NimView");
  g_assert_cmpstr (g_type_name (second), ==, "NimView2");
}

static void
test_first_games_are_guessed_right (void)
{
  g_autoptr (MalletteRegistry) registry = mallette_registry_new (NULL);
  g_autoptr (GPtrArray) first = mallette_registry_guess_first_games (registry, 12);
  GPtrArray *games;

  g_assert_cmpuint (first->len, ==, 12);
  g_assert_true (mallette_registry_load_more (registry, 1));
  games = mallette_registry_get_games (registry);
  g_assert_false (mallette_registry_load_more (registry, 1));
  g_assert_cmpmem (first->pdata, 12 * sizeof (gpointer), games->pdata, 12 * sizeof (gpointer));
}

static void
test_first_games_of_a_folder_without_a_list (void)
{
  g_autofree char *odd = g_test_build_filename (G_TEST_BUILT, "app", "plugins", NULL);
  g_autoptr (MalletteRegistry) registry = mallette_registry_new ((const char *[]){ odd, NULL });
  g_autoptr (GPtrArray) first = mallette_registry_guess_first_games (registry, 1);

  g_assert_cmpuint (first->len, ==, 1);
  g_assert_true (first->pdata[0] == mallette_registry_get_games (registry)->pdata[0]);
}

static void
test_unknown_game (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_registry_find (testing_get_registry (), "../goose", &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_UNKNOWN_GAME);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/loader/broken-plugins-are-skipped-with-a-reason",
                   test_broken_plugins_are_skipped_with_a_reason);
  g_test_add_func ("/loader/older-plugin-has-zero-for-newer-members",
                   test_older_plugin_has_zero_for_newer_members);
  g_test_add_func ("/loader/views-of-one-name-do-not-collide",
                   test_views_of_one_name_do_not_collide);
  g_test_add_func ("/loader/first-games-are-guessed-right", test_first_games_are_guessed_right);
  g_test_add_func ("/loader/first-games-of-a-folder-without-a-list",
                   test_first_games_of_a_folder_without_a_list);
  g_test_add_func ("/loader/unknown-game", test_unknown_game);

  return g_test_run ();
}
