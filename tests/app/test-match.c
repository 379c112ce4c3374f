#include "core/mallette-pack.h"
#include "testing.h"

static void
throw_dice (MalletteMatch *match, int count)
{
  for (int i = 0; i < count; i++)
    mallette_match_play (match, mallette_match_draw_chance (match));
}

static void
test_undo_gives_the_same_throw_and_marks_the_game (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("goose", 2);
  MalletteMove thrown;

  mallette_match_get_facts (match)->seed = 7;
  throw_dice (match, 4);
  thrown = mallette_match_get_step (match, 3).move;

  mallette_match_undo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 3);
  g_assert_cmpuint (mallette_match_draw_chance (match), ==, thrown);
  g_assert_true (mallette_match_get_facts (match)->assisted);

  /* Even once the undone steps are forgotten. */
  mallette_match_end (match, MALLETTE_ENDING_NONE, 0);
  g_assert_cmpuint (mallette_match_draw_chance (match), ==, thrown);
}

static void
test_own_steps_are_taken_back_freely (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("morris", .moves = "place:a1 place:b2 place:d1 place:d2 place:g1");

  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_EXPERT);
  mallette_match_undo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 4);
  g_assert_false (mallette_match_get_facts (match)->assisted);

  mallette_match_undo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);
  g_assert_true (mallette_match_get_facts (match)->assisted);

  mallette_match_redo (match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 4);
  testing_play (match, "place:a7 place:a4");
  g_assert_cmpuint (mallette_match_get_length (match), ==, 6);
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
  g_test_add_func ("/match/undo-gives-the-same-throw-and-marks-the-game",
                   test_undo_gives_the_same_throw_and_marks_the_game);
  g_test_add_func ("/match/own-steps-are-taken-back-freely", test_own_steps_are_taken_back_freely);
  g_test_add_func ("/match/seeking-agrees-with-playing", test_seeking_agrees_with_playing);
  g_test_add_func ("/match/resigning-loses-and-can-be-undone",
                   test_resigning_loses_and_can_be_undone);
  g_test_add_func ("/match/dice-are-fair", test_dice_are_fair);
  g_test_add_func ("/match/shared-cards-respect-voids", test_shared_cards_respect_voids);

  return g_test_run ();
}
