#include <glib/gstdio.h>

#include "referee/mallette-store.h"
#include "testing.h"

static void
assert_in_progress (MalletteStore *store, guint count)
{
  g_auto (GStrv) names = mallette_store_list (store);

  g_assert_cmpuint (g_strv_length (names), ==, count);
}

static void
test_finished_match_moves_to_the_history (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *name = mallette_store_make_name (testing_get_game ("morris"));
  g_autofree char *other = mallette_store_make_name (testing_get_game ("morris"));
  g_autofree char *history = g_build_filename (dir, "history", name, NULL);

  mallette_store_save (store, name, match);
  mallette_store_save (store, other, match);
  assert_in_progress (store, 2);

  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (store, name, match);
  assert_in_progress (store, 1);
  g_assert_true (g_file_test (history, G_FILE_TEST_EXISTS));

  mallette_match_undo (match);
  mallette_store_save (store, name, match);
  assert_in_progress (store, 2);
  g_assert_false (g_file_test (history, G_FILE_TEST_EXISTS));
  testing_remove_tree (dir);
}

static void
problem_cb (MalletteStore *store, const char *cause, int *state)
{
  *state = cause ? -1 : 1;
}

static void
test_saving_resumes_after_a_failure (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *folder = g_build_filename (dir, "saves", NULL);
  int state = 0;

  /* A file where the folder should be stops even root. */
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  g_signal_connect (store, "problem", G_CALLBACK (problem_cb), &state);

  mallette_store_save (store, "morris_1.mallette", match);
  while (state != -1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (mallette_store_flush (store));

  /* The save that failed is written though no step follows it. */
  g_remove (folder);
  g_assert_true (mallette_store_flush (store));
  while (state != 1)
    g_main_context_iteration (NULL, TRUE);
  assert_in_progress (store, 1);
  testing_remove_tree (dir);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/store/finished-match-moves-to-the-history",
                   test_finished_match_moves_to_the_history);
  g_test_add_func ("/store/saving-resumes-after-a-failure", test_saving_resumes_after_a_failure);

  return g_test_run ();
}
