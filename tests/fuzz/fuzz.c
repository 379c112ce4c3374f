/* The readers under libFuzzer, which steers by the code that each input reaches:
 *
 *   MALLETTE_FUZZ=READER fuzz-readers [FLAGS...] FOLDER
 *
 * FOLDER is seeded from the fixtures and from seeds/sample.READER, and keeps the inputs that found
 * new paths. `./run fuzz` builds and runs this. */

#include <stdint.h>

#include "core/mallette-format.h"
#include "core/mallette-text.h"
#include "readers.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const char *reader;
/* The games that the reader serves. An input's first byte picks one. */
static GPtrArray *games;

/* For a format: what our own exports do not show of it. */
static char *seed;

static gboolean
has_format (const MalletteGame *game)
{
  for (const MalletteFormat *other = game->other_formats; other && other->name; other++) {
    if (other->read && g_str_equal (reader, other->extension))
      return TRUE;
  }

  return game->format && g_str_equal (reader, game->format->extension);
}

static const char *
pick_sample (const MalletteGame *game, const ReaderSamples *samples)
{
  if (g_str_equal (reader, "saves"))
    return samples->save;
  if (g_str_equal (reader, "options"))
    return samples->options;
  if (g_str_equal (reader, "positions"))
    return samples->position;

  if (!has_format (game))
    return NULL;

  return games->len == 0 && seed ? seed : samples->record;
}

static void
add_game (const MalletteGame *game, const char *folder)
{
  g_auto (ReaderSamples) samples = readers_get_samples (game);
  const char *sample = pick_sample (game, &samples);

  if (sample) {
    g_autofree char *path = g_build_filename (folder, game->id, NULL);
    g_autofree char *input = g_strdup_printf ("%c%s", games->len, sample);

    g_assert_true (g_file_set_contents (path, input, 1 + strlen (sample), NULL));
    g_ptr_array_add (games, (gpointer) game);
  }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv) /* NOLINT(readability-non-const-parameter) */
{
  char *name[] = { **argv, NULL }, **no_arguments = name;
  GPtrArray *all;

  testing_init (&(int){ 1 }, &no_arguments);
  all = mallette_registry_get_games (testing_get_registry ());
  reader = g_getenv ("MALLETTE_FUZZ");
  games = g_ptr_array_new ();
  if (reader) {
    g_autofree char *file = g_strconcat ("sample.", reader, NULL);
    g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", file, NULL);

    g_file_get_contents (path, &seed, NULL, NULL);
  }
  for (guint i = 0; reader && i < all->len; i++)
    add_game (all->pdata[i], (*argv)[*argc - 1]);

  if (games->len == 0) {
    g_printerr ("MALLETTE_FUZZ must be saves, options, positions, or the extension of a format.\n");
    exit (2);
  }

  return 0;
}

/* The first byte picks the game, and its rules too for a position. */
static void
try_text (guint8 choice, const char *text)
{
  const MalletteGame *game = games->pdata[choice % games->len];

  if (g_str_equal (reader, "saves")) {
    readers_try_save (text);
  } else if (g_str_equal (reader, "options")) {
    readers_try_options (game, text);
  } else if (g_str_equal (reader, "positions")) {
    g_autoptr (GArray) setups = testing_list_setups (game);

    readers_try_position (
      game, &g_array_index (setups, MalletteSetup, choice / games->len % setups->len), text);
  } else {
    g_autofree char *file_name = g_strconcat ("a.", reader, NULL);

    readers_try_record (game, file_name, text);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = size ? mallette_text_decode ((const char *) data + 1, size - 1, NULL)
                               : NULL;

  if (text)
    try_text (data[0], text);

  return 0;
}
