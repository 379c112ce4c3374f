#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "referee/people/mallette-history.h"
#include "testing.h"

#define NAME "morris_1.mallette"

/* While the file @old_copy exists, @synced gets the path of whatever is synced, a line each. */
static const char *old_copy;
static GString *synced;

/* It stands before the C library's. */
__attribute__ ((visibility ("default"))) int
fsync (int fd)
{
  if (old_copy && g_file_test (old_copy, G_FILE_TEST_EXISTS)) {
    g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
    g_autofree char *path = g_file_read_link (link, NULL);

    g_string_append_printf (synced, "%s\n", path);
  }

  return syscall (SYS_fsync, fd);
}

static void
assert_loads (MalletteStore *store, guint n_steps)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_store_load (store, NAME, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, n_steps);
}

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

static void
assert_history_tells (MalletteStore *store, const char *ending)
{
  g_autoptr (GPtrArray) history = mallette_history_read (store, NULL);

  g_assert_cmpuint (history->len, ==, 1);
  assert_contains (MALLETTE_PAST_GAME (history->pdata[0])->ending, ending);
}

static void
test_finished_match_is_synced_first (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *path = mallette_store_get_path (store, NAME);

  mallette_store_save (store, NAME, match);
  g_assert_true (mallette_store_flush (store));

  synced = g_string_new (NULL);
  old_copy = path;
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (store, NAME, match);
  g_assert_true (mallette_store_flush (store));
  old_copy = NULL;

  assert_contains (synced->str, "/history/" NAME);
  assert_contains (synced->str, "/history\n");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_string_free (synced, TRUE);
  testing_remove_tree (dir);
}

static void
test_unwritten_save_is_the_one_that_counts (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *folder = g_build_filename (dir, "history", NULL);

  mallette_store_save (store, NAME, match);
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  testing_play (match, "place:d1");
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (store, NAME, match);
  g_assert_false (mallette_store_flush (store));

  assert_loads (store, 2);
  assert_in_progress (store, 0);
  g_assert_cmpint (mallette_store_locate (store, NAME), ==, MALLETTE_STORED_IN_HISTORY);
  testing_remove_tree (dir);
}

static void
test_unwritten_save_is_put_away (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *folder = g_build_filename (dir, "saves", NULL);

  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  mallette_store_save (store, NAME, match);
  assert_in_progress (store, 1);
  g_assert_true (mallette_store_put_away (store, NAME, NULL));

  g_remove (folder);
  g_assert_true (mallette_store_flush (store));
  assert_in_progress (store, 0);
  g_assert_true (mallette_store_bring_back (store, NAME, NULL));
  assert_in_progress (store, 1);
  assert_loads (store, 1);
  testing_remove_tree (dir);
}

static void
test_save_past_a_limit_spares_the_last_good_one (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autoptr (MalletteStore) next_run = mallette_store_new (dir, testing_get_registry ());
  g_autofree char *essay = g_strnfill (MALLETTE_MAX_SAVE_SIZE, 'a');
  g_autofree char *problem = NULL;
  int state = 0;

  g_signal_connect (store, "problem", G_CALLBACK (problem_cb), &state);
  mallette_store_save (store, NAME, match);
  testing_play (match, "place:d1");
  mallette_match_set_tag (match, "Event", essay);
  mallette_store_save (store, NAME, match);
  while (state != -1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (mallette_store_flush (store));
  problem = mallette_store_dup_problem (store);
  assert_contains (problem, "8 MiB");
  assert_loads (next_run, 1);
  assert_loads (store, 2);

  mallette_match_set_tag (match, "Event", "");
  mallette_store_save (store, NAME, match);
  while (state != 1)
    g_main_context_iteration (NULL, TRUE);
  assert_loads (next_run, 2);
  testing_remove_tree (dir);
}

static void
test_crash_between_two_files_leaves_one_match (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *path = mallette_store_get_path (store, NAME);
  g_autofree char *old = mallette_save_to_text (match);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mallette_store_save (store, NAME, match);
  testing_play (match, "place:d1");
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (store, NAME, match);
  g_assert_true (mallette_store_flush (store));

  g_assert_true (g_file_set_contents (path, old, -1, NULL));
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  assert_in_progress (store, 0);
  assert_loads (store, 2);
  testing_remove_tree (dir);
}

static void
test_index_follows_the_saves (void)
{
  g_autofree char *dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteStore) store = mallette_store_new (dir, testing_get_registry ());
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  g_autofree char *index = g_build_filename (dir, "index-en", NULL);
  g_autofree char *path = mallette_store_get_history_path (store, NAME);
  g_autofree char *data = NULL, *save = NULL;
  GStatBuf status;
  gsize size;

  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (store, NAME, match);
  assert_history_tells (store, "Player 2 wins!");

  /* A save that seems unchanged is not read. */
  g_assert_true (g_file_get_contents (path, &save, &size, NULL));
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  for (int pass = 0; pass < 2; pass++) {
    save[0] = pass ? '{' : '!';
    g_assert_true (g_file_set_contents (path, save, size, NULL));
    utimensat (AT_FDCWD, path, (struct timespec[]){ status.st_atim, status.st_mtim }, 0);
    assert_history_tells (store, "Player 2 wins!");
  }

  g_assert_true (g_file_get_contents (index, &data, &size, NULL));
  *(char *) memmem (data, size, "wins", 4) = 'W';
  for (gsize cut = 0; cut <= size; cut++) {
    g_assert_true (
      g_file_set_contents_full (index, data, cut, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    assert_history_tells (store, "Player 2 wins!");
  }
  g_assert_cmpint (g_remove (index), ==, 0);
  assert_history_tells (store, "Player 2 wins!");

  mallette_match_undo (match);
  testing_play (match, "place:d1");
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
  mallette_store_save (store, NAME, match);
  assert_history_tells (store, "Player 1 wins!");

  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  assert_history_tells (store, "JSON");
  testing_remove_tree (dir);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/store/finished-match-moves-to-the-history",
                   test_finished_match_moves_to_the_history);
  g_test_add_func ("/store/saving-resumes-after-a-failure", test_saving_resumes_after_a_failure);
  g_test_add_func ("/store/finished-match-is-synced-first", test_finished_match_is_synced_first);
  g_test_add_func ("/store/unwritten-save-is-the-one-that-counts",
                   test_unwritten_save_is_the_one_that_counts);
  g_test_add_func ("/store/unwritten-save-is-put-away", test_unwritten_save_is_put_away);
  g_test_add_func ("/store/save-past-a-limit-spares-the-last-good-one",
                   test_save_past_a_limit_spares_the_last_good_one);
  g_test_add_func ("/store/crash-between-two-files-leaves-one-match",
                   test_crash_between_two_files_leaves_one_match);
  g_test_add_func ("/store/index-follows-the-saves", test_index_follows_the_saves);

  return g_test_run ();
}
