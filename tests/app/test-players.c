#include "testing.h"

static void
test_search_beats_random (void)
{
  for (int game = 0; game < 6; game++) {
    g_autoptr (MalletteMatch) match = testing_match ("pyramid", 2);
    MalletteRandom random = mallette_random_new (game, 0);
    MalletteResult result;

    while (!mallette_match_get_result (match, &result)) {
      g_autofree char *word = NULL;

      if (mallette_match_get_actor (match) != game % 2) {
        testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
        continue;
      }

      word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 3000);
      testing_play (match, word);
    }

    g_assert_cmpuint (result.winners, ==, 1 << game % 2);
  }
}

static void
test_playouts_take_the_pawn (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("enclosure", .moves = "A1 lay:Ac3 B1 lay:Bd3 G1 lay:Gc4 H1");
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 300000);

  g_assert_true (g_str_has_prefix (word, "lay:H"));
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MalletteChoice choice;

  g_assert_false (mallette_player_choose_finish (result, &choice, data));
}

/* With no limit on its nodes, the search only ever returns because it is cancelled. */
static void
test_thought_is_cancelled (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  mallette_player_choose_async (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1, G_MAXUINT64 }, match,
                                cancellable, thought_cb, &error);
  g_cancellable_cancel (cancellable);
  while (!error)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_reflexes_fit_the_level (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = "A1 lay:Ac3 B1 pass");
  int knocks[MALLETTE_N_LEVELS] = { 0 }, delays[MALLETTE_N_LEVELS] = { 0 };
  MalletteRandom random = mallette_random_new (1, 0);

  for (MalletteLevel level = 0; level < MALLETTE_N_LEVELS; level++) {
    for (int i = 0; i < 500; i++) {
      MalletteReflex reflex = mallette_reflex_run (testing_get_game ("enclosure"),
                                                   mallette_match_get_state (match),
                                                   (MalletteLevel[]){ level, level }, &random);

      knocks[level] += reflex.move != reflex.none;
      delays[level] += reflex.delay_ms;
    }
  }

  g_assert_cmpint (knocks[MALLETTE_LEVEL_HUMAN], ==, 0);
  for (MalletteLevel level = MALLETTE_LEVEL_CASUAL; level < MALLETTE_N_LEVELS; level++) {
    g_assert_cmpint (knocks[level], >, knocks[level - 1]);
    g_assert_cmpint (delays[level], <, delays[level - 1]);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/players/search-beats-random", test_search_beats_random);
  g_test_add_func ("/players/playouts-take-the-pawn", test_playouts_take_the_pawn);
  g_test_add_func ("/players/thought-is-cancelled", test_thought_is_cancelled);
  g_test_add_func ("/players/reflexes-fit-the-level", test_reflexes_fit_the_level);

  return g_test_run ();
}
