#include "testing.h"

#define ALL_BLACK_IN_A_MILL "place:a1 place:b2 place:d1 place:d2 place:a4 place:f2 take:a4 place:g1"

static void
test_perft (void)
{
  static const guint64 paths[] = { 1, 24, 552, 12144, 255024, 5100480 };
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);

  for (guint depth = 0; depth < G_N_ELEMENTS (paths); depth++)
    g_assert_cmpuint (mallette_rules_perft (testing_get_game ("morris")->rules,
                                            mallette_match_get_state (match), depth),
                      ==, paths[depth]);
}

static void
test_mills_protect_by_the_booklet (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = ALL_BLACK_IN_A_MILL);

  g_assert_cmpint (mallette_match_get_actor (match), ==, 1);
}

static void
test_last_mill_yields_in_clubs (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("morris", .options = "rules=standard", .moves = ALL_BLACK_IN_A_MILL);

  assert_moves (match, "take:b2 take:d2 take:f2");
}

static void
test_expert_blocks_a_mill (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:d2 place:a7 place:b2");
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 20000);

  g_assert_cmpstr (word, ==, "place:f2");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/morris/perft", test_perft);
  g_test_add_func ("/morris/mills-protect-by-the-booklet", test_mills_protect_by_the_booklet);
  g_test_add_func ("/morris/last-mill-yields-in-clubs", test_last_mill_yields_in_clubs);
  g_test_add_func ("/morris/expert-blocks-a-mill", test_expert_blocks_a_mill);

  return g_test_run ();
}
