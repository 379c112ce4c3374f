/* Every game reproduces the recorded games of tests/playthroughs/GAME, under its first rules. */

#include "testing.h"

static MalletteMatch *
replay (const MalletteGame *game, GStrv lines)
{
  g_autoptr (GString) options = g_string_new ("version=1");
  g_autoptr (GString) moves = g_string_new (NULL);
  int n_seats = 0;

  for (int i = 0; lines[i]; i++) {
    g_auto (GStrv) words = g_strsplit (lines[i], " ", 4);
    guint n_words = g_strv_length (words);

    if (n_words == 2 && g_str_equal (words[0], "seats"))
      n_seats = g_ascii_strtoll (words[1], NULL, 10);
    else if (n_words == 3 && g_str_equal (words[0], "option"))
      mallette_add_sentence (options, "%s=%s", words[1], words[2]);
    else if (n_words == 4 && g_str_equal (words[2], "|"))
      mallette_add_sentence (moves, "%s", words[1]);
  }

  return testing_match (game->id, n_seats, options->str, .moves = moves->str);
}

static void
check_file (const MalletteGame *game, const char *path)
{
  g_autoptr (MalletteMatch) match = NULL;
  g_autofree char *text = NULL, *trace = NULL;
  g_auto (GStrv) wanted = NULL, got = NULL;

  g_test_message ("%s", path);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  wanted = g_strsplit (text, "\n", -1);
  match = replay (game, wanted);
  trace = mallette_match_trace (match);
  got = g_strsplit (trace, "\n", -1);

  for (int i = 0; wanted[i] || got[i]; i++)
    g_assert_cmpstr (got[i], ==, wanted[i]);
}

static void
test_playthroughs (const MalletteGame *game)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "playthroughs", game->id, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  const char *name;

  g_assert_no_error (error);
  while ((name = g_dir_read_name (dir))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    check_file (game, path);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("playthroughs", test_playthroughs);

  return g_test_run ();
}
