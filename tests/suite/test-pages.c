/* Every game's descriptor, rules page and lesson are whole, translated, and true to its rules. */

#include "kit/stage/mallette-stage.h"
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
  g_assert_nonnull (game->summary);
  g_assert_cmpint (game->minutes, >, 0);
  assert_translated (game, game->name);
  assert_translated (game, game->summary);
  assert_translated (game, game->keywords);
  assert_translated (game, game->family->title);
  assert_translated (game, game->aid);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_assert_true (game->options[i].label || g_str_equal (game->options[i].name, "rules"));
    assert_translated (game, game->options[i].label);
    assert_translated (game, game->options[i].description);
    for (const MalletteOptionValue *value = game->options[i].values; value->word; value++)
      assert_translated (game, value->label);
  }

  for (int seat = 0; game->sides && seat < g_bit_nth_msf (game->seats, -1); seat++)
    assert_translated (game, game->sides[seat].label);

  assert_draws (game, &game->thumbnail);
}

static void
test_rules_page (const MalletteGame *game)
{
  const guint required = 1 << MALLETTE_SECTION_GOAL | 1 << MALLETTE_SECTION_PLAY |
                         1 << MALLETTE_SECTION_END | 1 << MALLETTE_SECTION_EXAMPLE;
  g_autoptr (GArray) setups = testing_list_setups (game);
  guint sections = 0, n_diagrams = 0;

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    gboolean shown = FALSE;

    g_assert_true (block->text || block->section != MALLETTE_SECTION_OWN);
    assert_translated (game, block->text);
    sections |= 1 << block->section;

    for (guint i = 0; i < setups->len; i++)
      shown |= mallette_game_shows_block (game, &g_array_index (setups, MalletteSetup, i), block);
    /* One condition that no set-up meets has a misspelt value. */
    g_assert_true (shown || strchr (block->when, ' '));

    if (block->kind == MALLETTE_HELP_DIAGRAM) {
      assert_draws (game, &block->example);
      n_diagrams++;
    }
  }

  g_assert_cmphex (sections & required, ==, required);
  g_assert_cmpuint (n_diagrams, >, 0);
}

static void
test_lesson (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = NULL;

  if (!game->lesson) {
    g_test_skip ("The game has no lesson");
    return;
  }

  match = testing_match_new (game->id, &game->lesson->start);
  for (const MalletteLessonStop *stop = game->lesson->stops; stop->text; stop++) {
    g_autoptr (MalletteStage) stage = mallette_stage_new (match, 0);

    assert_translated (game, stop->text);
    mallette_stage_offer (stage, match, 1);
    if (stop->target && !mallette_stage_find_spot (stage, stop->target))
      g_error ("%s: no target %d for: %s", game->id, stop->target, stop->text);
    testing_play (match, stop->moves);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("descriptor", test_descriptor);
  testing_add_for_games ("rules-page", test_rules_page);
  testing_add_for_games ("lesson", test_lesson);

  return g_test_run ();
}
