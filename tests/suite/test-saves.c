/* Every game's released save still opens, and no damage to a file makes its reader misbehave. */

#include "readers.h"

/* MALLETTE_FUZZ_ROUNDS multiplies this, for a long run under the sanitizers. */
#define MUTANTS 60

static void
test_fixture (const MalletteGame *game)
{
  g_auto (ReaderSamples) samples = readers_get_samples (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch)
    match = mallette_save_from_text (testing_get_registry (), samples.save, &error);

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
      readers_try_record (game, bad_record);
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
