#include "core/mallette-pack.h"
#include "testing.h"

static void
throw_dice (MalletteMatch *match, int count)
{
  for (int i = 0; i < count; i++)
    mallette_match_play (match, mallette_match_draw_chance (match));
}

static void
test_undo_gives_the_same_throw (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("goose", 2);
  MalletteMove thrown;

  mallette_match_get_facts (match)->seed = 7;
  throw_dice (match, 4);
  thrown = mallette_match_get_step (match, 3).move;

  mallette_match_undo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 3);
  g_assert_cmpuint (mallette_match_draw_chance (match), ==, thrown);
}

static void
test_undone_steps_stay_as_a_side_line (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("morris", .moves = "place:a1 place:b2 place:d1 place:d2 place:g1");
  MalletteNode *fork;

  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_EXPERT);
  mallette_match_undo (match);
  mallette_match_undo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);
  mallette_match_redo (match);
  fork = mallette_match_get_node (match);
  g_assert_cmpuint (mallette_node_get_depth (fork), ==, 4);

  /* A change of mind leaves nothing behind. */
  testing_play (match, "place:a7 place:a4");
  g_assert_null (mallette_node_get_next_sibling (mallette_node_get_next (fork)));

  mallette_match_go_to (match, fork);
  testing_play (match, "place:g7");
  g_assert_true (mallette_match_is_on_main_line (match));
  mallette_match_go_to (match, mallette_node_get_next_sibling (mallette_node_get_next (fork)));
  g_assert_cmpuint (mallette_match_get_length (match), ==, 6);
}

static void
test_resigning_alone_is_no_draw (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("yam", 1);

  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  g_assert_cmpint (mallette_match_get_fate (match, 0), ==, MALLETTE_FATE_LOST);
}

static void
set_up_version (gpointer state, const MalletteSetup *setup, int rules_version)
{
  const MalletteRules *rules = testing_get_game ("morris")->rules;
  MalletteMove move;

  /* Say that White used to have a man on a1 from the start. */
  g_assert_cmpint (rules_version, ==, 1);
  rules->setup (state, setup);
  g_assert_true (mallette_rules_read_move (rules, state, "place:a1", &move));
  rules->apply (state, move);
}

static void
test_version_reaches_the_rules (void)
{
  MalletteGame game = *testing_get_game ("morris");
  MalletteRules rules = *game.rules;
  MalletteSetup setup = mallette_game_default_setup (&game);

  rules.setup_earlier = set_up_version;
  game.rules = &rules;
  game.rules_version = 2;

  for (int version = 1; version <= 2; version++) {
    g_autoptr (MalletteMatch)
      match = mallette_match_new_for_version (&game, version, &setup, NULL, NULL);
    g_autofree char *text = mallette_save_to_text (match);

    g_assert_cmpint (testing_is_legal (match, "place:a1"), ==, version == 2);
    assert_contains (text, version == 1 ? "\"rules_version\":1" : "\"rules_version\":2");
  }
}

static void
test_seeking_agrees_with_playing (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("mau-mau", 4, .random_steps = 300, .seed = 1);
  gsize size = testing_get_game ("mau-mau")->rules->state_size;
  MalletteRandom random = mallette_random_new (3, 0);
  MalletteState replayed;

  /* Another line from before the states that were kept. */
  mallette_match_seek (match, mallette_match_get_length (match));
  mallette_match_seek (match, 100);
  while (mallette_match_get_n_steps (match) < 290 &&
         mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);

  g_assert_cmpuint (mallette_match_get_n_steps (match), >, 128);
  mallette_match_copy_state_at (match, mallette_match_get_n_steps (match), &replayed);
  g_assert_cmpmem (&replayed, size, mallette_match_get_state (match), size);
}

static void
test_resigning_loses_and_can_be_undone (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
  MalletteResult result;

  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  g_assert_true (mallette_match_get_result (match, &result));
  g_assert_cmpuint (result.winners, ==, 1 << 1);
  g_assert_cmpint (result.scores[1], ==, 2);

  mallette_match_undo (match);
  g_assert_cmpint (mallette_match_get_actor (match), ==, 1);
}

/* Each throw comes from a stream of its own, so it is the streams that must be fair. */
static void
test_dice_are_fair (void)
{
  enum {
    N_THROWS = 72000,
    N_PAIRS = 36
  };
  int counts[N_PAIRS] = { 0 }, previous = 0;
  double chi_squared = 0, expected = (double) N_THROWS / N_PAIRS;

  for (int i = 0; i < N_THROWS; i++) {
    MalletteRandom random = mallette_random_new (1, i);
    int face = mallette_random_below (&random, 6);

    counts[6 * previous + face]++;
    previous = face;
  }

  for (int i = 0; i < N_PAIRS; i++)
    chi_squared += (counts[i] - expected) * (counts[i] - expected) / expected;

  /* The 0.1% point at 35 degrees of freedom. */
  g_assert_cmpfloat (chi_squared, <, 66.6);
}

static void
test_shared_cards_respect_voids (void)
{
  const MalletteCards clubs = MALLETTE_SUIT_CARDS (MALLETTE_CLUBS),
                      hearts = MALLETTE_SUIT_CARDS (MALLETTE_HEARTS);

  for (guint seed = 0; seed < 50; seed++) {
    MalletteRandom random = mallette_random_new (seed, 0);
    MalletteCards hands[2] = { 0 };

    g_assert_cmphex (mallette_cards_share (clubs | hearts, 2, (int[]){ 8, 8 },
                                           (MalletteCards[]){ 0, hearts }, hands, &random),
                     ==, 0);
    g_assert_cmphex (hands[0], ==, hearts);
    g_assert_cmphex (hands[1], ==, clubs);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/match/undo-gives-the-same-throw", test_undo_gives_the_same_throw);
  g_test_add_func ("/match/undone-steps-stay-as-a-side-line",
                   test_undone_steps_stay_as_a_side_line);
  g_test_add_func ("/match/resigning-alone-is-no-draw", test_resigning_alone_is_no_draw);
  g_test_add_func ("/match/version-reaches-the-rules", test_version_reaches_the_rules);
  g_test_add_func ("/match/seeking-agrees-with-playing", test_seeking_agrees_with_playing);
  g_test_add_func ("/match/resigning-loses-and-can-be-undone",
                   test_resigning_loses_and_can_be_undone);
  g_test_add_func ("/match/dice-are-fair", test_dice_are_fair);
  g_test_add_func ("/match/shared-cards-respect-voids", test_shared_cards_respect_voids);

  return g_test_run ();
}
