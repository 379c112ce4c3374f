/* Every game's released save still opens and gives the results that it gave, and no damage to a
 * file makes its reader misbehave. */

#include "readers.h"

/* MALLETTE_FUZZ_ROUNDS multiplies this, for a long run under the sanitizers. */
#define MUTANTS 60

#define MAX_STEPS 2000

static void
assert_result (GKeyFile *results, MalletteMatch *match, const char *moment)
{
  const char *id = mallette_match_get_game (match)->id;
  g_autofree char *expected = g_key_file_get_string (results, id, moment, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  MalletteResult result;
  gboolean over = mallette_match_get_result (match, &result);

  g_string_printf (text, "%u steps, scores", mallette_match_get_n_steps (match));
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    g_string_append_printf (text, " %d", result.scores[seat]);
  g_string_append (text, over ? ", winners" : ", unfinished");
  MALLETTE_FOR_EACH_BIT (seat, over ? result.winners : 0)
    g_string_append_printf (text, " %d", seat + 1);

  if (g_strcmp0 (text->str, expected) != 0)
    g_error ("%s: %s=%s, but the release gave: %s", id, moment, text->str,
             expected ? expected : "");
}

/* The moves are drawn among the sorted words, so that only the rules decide what comes of it. */
static void
play_on (MalletteMatch *match)
{
  MalletteRandom random = mallette_random_new (1, 0);

  for (int i = 0; i < MAX_STEPS && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++) {
    g_autofree char *moves = testing_list_moves (match);
    g_auto (GStrv) words = g_strsplit (moves, " ", -1);

    testing_play (match, words[mallette_random_below (&random, g_strv_length (words))]);
  }
}

static void
test_fixture (const MalletteGame *game)
{
  g_auto (ReaderSamples) samples = readers_get_samples (game);
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures/format-1/results.ini", NULL);
  g_autoptr (GKeyFile) results = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch)
    match = mallette_save_from_text (testing_get_registry (), samples.save, &error);

  g_assert_no_error (error);
  g_assert_true (mallette_match_get_game (match) == game);
  g_assert_cmpstr (mallette_match_get_seat (match, 0)->name, ==, "Ana");

  g_assert_true (g_key_file_load_from_file (results, path, G_KEY_FILE_NONE, NULL));
  assert_result (results, match, "opened");
  mallette_match_seek (match, mallette_match_get_length (match));
  assert_result (results, match, "redone");
  play_on (match);
  assert_result (results, match, "played-on");
}

/* Cuts, repeats, overwrites or inserts, up to four times. */
static char *
mutate (const char *original, MalletteRandom *random)
{
  static const char *const tokens[] = {
    "\"",       "[", "]",  "{",          "}",
    "(",        ")", ",",  ":",          "\n",
    "\\",       "/", "x",  "-",          "*",
    ".",        " ", "0",  "9",          "-1",
    "null",     "K", "%s", "4294967296", "99999999999999999999",
    "\xc2\xa0",
  };
  GString *text = g_string_new (original);
  g_autofree char *bytes = NULL;

  for (int n = mallette_random_below (random, 4); n >= 0 && text->len > 0; n--) {
    int at = mallette_random_below (random, text->len);
    int span = 1 + mallette_random_below (random, MIN (text->len - at, 12));
    int kind = mallette_random_below (random, 5);

    if (kind == 0)
      g_string_erase (text, at, n == 3 ? -1 : span);
    else if (kind == 1)
      g_string_insert_len (text, mallette_random_below (random, text->len), text->str + at, span);
    else if (kind == 2)
      text->str[at] = text->str[mallette_random_below (random, text->len)];
    else
      g_string_insert (text, at, tokens[mallette_random_below (random, G_N_ELEMENTS (tokens))]);
  }

  bytes = g_string_free (text, FALSE);

  return g_utf8_make_valid (bytes, -1);
}

static void
test_damage (const MalletteGame *game)
{
  const char *rounds = g_getenv ("MALLETTE_FUZZ_ROUNDS");
  guint64 n_mutants = MUTANTS * (rounds ? g_ascii_strtoull (rounds, NULL, 10) : 1);
  g_auto (ReaderSamples) samples = readers_get_samples (game);

  for (guint64 seed = 0; seed < n_mutants; seed++) {
    MalletteRandom random = mallette_random_new (seed, g_str_hash (game->id));
    g_autofree char *bad_save = mutate (samples.save, &random);
    g_autofree char *bad_options = mutate (samples.options, &random);
    g_autofree char *bad_record = samples.record ? mutate (samples.record, &random) : NULL;
    g_autofree char *bad_position = samples.position ? mutate (samples.position, &random) : NULL;

    readers_try_save (bad_save);
    readers_try_options (game, bad_options);
    if (bad_record)
      readers_try_record (game, NULL, bad_record);
    if (bad_position)
      readers_try_position (game, &samples.setup, bad_position);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("fixture", test_fixture);
  testing_add_for_games ("damage", test_damage);

  return g_test_run ();
}
