#include "readers.h"

#include "core/mallette-format.h"
#include "core/mallette-throws.h"
#include "referee/people/mallette-results.h"

static gboolean
check_outcome (MalletteMatch *match, const GError *error, gpointer data)
{
  g_autoptr (GError) second_error = NULL;
  g_autoptr (MalletteMatch) again = NULL;
  g_autoptr (GArray) results = mallette_results_new ();
  g_autoptr (MallettePeople) people = mallette_people_new ();
  g_autofree char *text = NULL;
  g_autoptr (MallettePastGame) past = NULL;
  MalletteThrows throws;

  if (!match) {
    g_assert_true (error && *error->message && g_utf8_validate (error->message, -1, NULL));
    return TRUE;
  }

  text = mallette_save_to_text (match);
  again = mallette_save_from_text (testing_get_registry (), text, &second_error);
  g_assert_no_error (second_error);
  g_free (mallette_match_trace (again));
  past = mallette_past_game_new (again);
  mallette_results_add (results, people, past);
  mallette_match_count_throws (match, 0, &throws);

  return TRUE;
}

void
readers_try_save (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_save_from_text (testing_get_registry (), text, &error);

  check_outcome (match, error, NULL);
}

void
readers_try_position (const MalletteGame *game, const MalletteSetup *setup, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, text, &error);
  MalletteRandom random = mallette_random_new (0, 0);

  for (int i = 0; match && i < 10 && mallette_match_get_actor (match) != MALLETTE_NOBODY; i++)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  check_outcome (match, error, NULL);
}

static gboolean
check_copy (MalletteMatch *match, const GError *error, gpointer text)
{
  if (error)
    g_error ("Our own export is refused: %s\n%s", error->message, (char *) text);

  return TRUE;
}

static gboolean
check_record (MalletteMatch *match, const GError *error, gpointer data)
{
  g_autofree char *text = match ? mallette_match_export (match, NULL) : NULL;

  if (text)
    g_assert_true (mallette_registry_import (testing_get_registry (), text, NULL,
                                             mallette_match_get_game (match), check_copy, text,
                                             NULL));

  return check_outcome (match, error, NULL);
}

void
readers_try_record (const MalletteGame *game, const char *file_name, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!mallette_registry_import (testing_get_registry (), text, file_name, game, check_record, NULL,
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

void
readers_try_options (const MalletteGame *game, const char *text)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) match = NULL;
  g_autoptr (GError) error = NULL;

  if (mallette_game_set_options (game, &setup, text, &error))
    match = mallette_match_new (game, &setup, NULL, &error);
  check_outcome (match, error, NULL);
}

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

ReaderSamples
readers_get_samples (const MalletteGame *game)
{
  ReaderSamples samples = { .save = read_fixture (game), .options = list_options (game) };
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch)
    match = mallette_save_from_text (testing_get_registry (), samples.save, &error);

  g_assert_no_error (error);
  samples.setup = *mallette_match_get_setup (match);
  samples.record = mallette_match_export (match, NULL);
  if (game->rules->write_position)
    samples.position = game->rules->write_position (mallette_match_get_state (match));

  return samples;
}

void
readers_clear_samples (ReaderSamples *samples)
{
  g_free (samples->save);
  g_free (samples->options);
  g_free (samples->record);
  g_free (samples->position);
}
