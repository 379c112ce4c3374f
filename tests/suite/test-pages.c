/* Every game's descriptor and rules page are whole, translated, and true to its rules. */

#include "staging.h"
#include "testing.h"

/* gettext gives the same pointer back for a message that its catalogue lacks. */
static void
assert_translated (const MalletteGame *game, const char *text)
{
  if (text && mallette_game_translate (game, text) == text)
    g_error ("%s: not translated: %s", game->id, text);
}

static void
assert_draws (const MalletteGame *game, const MalletteExample *example)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteStage) stage = mallette_stage_new_for_example (game, example, &error);

  g_assert_no_error (error);
  cairo_surface_destroy (mallette_stage_render (stage, 72, 50));
}

static void
test_descriptor (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);

  g_assert_true (mallette_game_set_options (game, &setup, game->usual_options, NULL));
  g_assert_nonnull (game->summary);
  g_assert_cmpint (game->minutes, >, 0);
  g_assert_cmpint (game->age, >=, 3);
  g_assert_true (game->difficulty >= 1 && game->difficulty <= 3);
  assert_translated (game, game->name);
  assert_translated (game, game->summary);
  assert_translated (game, game->keywords);
  assert_translated (game, game->family->title);
  assert_translated (game, game->aid);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_assert_true (game->options[i].label || g_str_equal (game->options[i].name, "rules"));
    assert_translated (game, game->options[i].label);
    assert_translated (game, game->options[i].description);
    if (!game->options[i].label)
      g_assert_nonnull (
        strchr (mallette_game_translate (game, game->options[i].description), '\n'));
    for (const MalletteOptionValue *value = game->options[i].values; value->word; value++)
      assert_translated (game, value->label);
  }

  for (int seat = 0; game->sides && seat < g_bit_nth_msf (game->seats, -1); seat++)
    assert_translated (game, game->sides[seat].label);

  assert_draws (game, &game->thumbnail);
}

/* A misspelt value would hide its block for ever or, after "!=", always show it. */
static void
assert_values_exist (const MalletteGame *game, const char *when)
{
  g_auto (GStrv) conditions = g_strsplit (when ? when : "", " ", -1);

  for (int i = 0; conditions[i]; i++) {
    g_auto (GStrv) words = g_regex_split_simple ("!?=|\\|", conditions[i], 0, 0);
    MalletteSetup setup = mallette_game_default_setup (game);

    g_assert_cmpuint (g_strv_length (words), >, 1);
    for (int j = 1; words[j]; j++) {
      if (g_str_equal (words[0], "version")
            ? !g_ascii_string_to_signed (words[j], 10, 1, game->rules_version, NULL, NULL)
            : !mallette_game_set_option (game, &setup, words[0], words[j], NULL))
        g_error ("%s: no %s=%s, in \"%s\"", game->id, words[0], words[j], when);
    }
  }
}

/* Counts through every combination of options, and returns FALSE after the last. */
static gboolean
next_options (const MalletteGame *game, MalletteSetup *setup)
{
  for (int i = 0; i < mallette_game_count_options (game); i++) {
    if (game->options[i].values[++setup->options[i]].word)
      return TRUE;
    setup->options[i] = 0;
  }

  return FALSE;
}

static void
assert_can_be_shown (const MalletteGame *game, const MalletteHelpBlock *block)
{
  MalletteSetup setup = { mallette_game_default_setup (game).n_seats };

  for (int version = game->rules_version;
       !mallette_game_shows_block_for_version (game, version, &setup, block);) {
    if (!next_options (game, &setup) && --version == 0)
      g_error ("%s: no set-up meets \"%s\"", game->id, block->when);
  }
}

static void
test_rules_page (const MalletteGame *game)
{
  const guint required = 1 << MALLETTE_SECTION_GOAL | 1 << MALLETTE_SECTION_PLAY |
                         1 << MALLETTE_SECTION_END | 1 << MALLETTE_SECTION_EXAMPLE;
  guint sections = 0, n_diagrams = 0;

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    g_assert_true (block->text || block->section != MALLETTE_SECTION_OWN);
    assert_translated (game, block->text);
    sections |= 1 << block->section;

    assert_values_exist (game, block->when);
    assert_can_be_shown (game, block);

    if (block->kind == MALLETTE_HELP_DIAGRAM) {
      assert_draws (game, &block->example);
      n_diagrams++;
    }
  }

  g_assert_cmphex (sections & required, ==, required);
  g_assert_cmpuint (n_diagrams, >, 0);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("descriptor", test_descriptor);
  testing_add_for_games ("rules-page", test_rules_page);

  return g_test_run ();
}
