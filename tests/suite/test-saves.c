/* Every game's released save still opens, and no damage to a file makes its reader misbehave. */

#include "core/mallette-format.h"
#include "testing.h"

/* MALLETTE_FUZZ_ROUNDS multiplies this, for a long run under the sanitizers. */
#define MUTANTS 60

static char *
read_fixture (const MalletteGame *game)
{
  g_autofree char *name = g_strconcat (game->id, ".mallette", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", "format-1", name, NULL);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);

  return text;
}

static void
test_fixture (const MalletteGame *game)
{
  g_autofree char *text = read_fixture (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_save_from_text (testing_get_registry (), text, &error);

  g_assert_no_error (error);
  g_assert_true (mallette_match_get_game (match) == game);
  g_assert_cmpuint (mallette_match_get_n_steps (match), >, 0);
  g_assert_cmpstr (mallette_match_get_seat (match, 0)->name, ==, "Ana");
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

/* Whatever is read must be a sound match; whatever is not must say why. */
static gboolean
check_outcome (MalletteMatch *match, const GError *error, gpointer data)
{
  g_autoptr (GError) second_error = NULL;
  g_autoptr (MalletteMatch) again = NULL;
  g_autofree char *text = NULL;

  if (!match) {
    g_assert_true (error && *error->message && g_utf8_validate (error->message, -1, NULL));
    return TRUE;
  }

  text = mallette_save_to_text (match);
  again = mallette_save_from_text (testing_get_registry (), text, &second_error);
  g_assert_no_error (second_error);
  g_free (mallette_match_trace (again));

  return TRUE;
}

static void
try_save (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_save_from_text (testing_get_registry (), text, &error);

  check_outcome (match, error, NULL);
}

static void
try_position (MalletteMatch *original, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_match_new (
    mallette_match_get_game (original), mallette_match_get_setup (original), text, &error);
  MalletteRandom random = mallette_random_new (0, 0);

  for (int i = 0; match && i < 10 && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  check_outcome (match, error, NULL);
}

static void
try_record (const MalletteGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!mallette_registry_import (testing_get_registry (), text, NULL, game, check_outcome, NULL,
                                 &error))
    check_outcome (NULL, error, NULL);
}

/* Every option at its last value, as the command line writes them. */
static char *
list_options (const MalletteGame *game)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    const MalletteOptionValue *value = game->options[i].values;

    while (value[1].word)
      value++;
    g_string_append_printf (text, "%s%s=%s", i ? " " : "", game->options[i].name, value->word);
  }

  return g_string_free (text, FALSE);
}

static void
try_options (const MalletteGame *game, const char *text)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) match = NULL;
  g_autoptr (GError) error = NULL;

  if (mallette_game_set_options (game, &setup, text, &error))
    match = mallette_match_new (game, &setup, NULL, &error);
  check_outcome (match, error, NULL);
}

static void
test_damage (const MalletteGame *game)
{
  const char *rounds = g_getenv ("MALLETTE_FUZZ_ROUNDS");
  guint64 n_mutants = MUTANTS * (rounds ? g_ascii_strtoull (rounds, NULL, 10) : 1);
  g_autofree char *save = read_fixture (game);
  g_autoptr (MalletteMatch) match = mallette_save_from_text (testing_get_registry (), save, NULL);
  g_autofree char *options = list_options (game);
  g_autofree char *record = mallette_match_export (match, NULL);
  g_autofree char *position = game->rules->write_position
                                ? game->rules->write_position (mallette_match_get_state (match))
                                : NULL;

  for (guint64 seed = 0; seed < n_mutants; seed++) {
    MalletteRandom random = mallette_random_new (seed, g_str_hash (game->id));
    g_autofree char *bad_save = mutate (save, &random);
    g_autofree char *bad_options = mutate (options, &random);
    g_autofree char *bad_record = record ? mutate (record, &random) : NULL;
    g_autofree char *bad_position = position ? mutate (position, &random) : NULL;

    try_save (bad_save);
    try_options (game, bad_options);
    if (bad_record)
      try_record (game, bad_record);
    if (bad_position)
      try_position (match, bad_position);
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
