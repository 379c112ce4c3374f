#include "testing.h"

#define OPENING "A1 lay:Ac3 "

static void
test_only_matching_sides_fit (void)
{
  static const struct
  {
    const char *drawn, *moves;
  } cases[] = {
    { "B1", "buy lay:Bd3 pass" },
    { "I1", "buy lay:Ib3 pass" },
    { "G1", "buy lay:Gc4 pass" },
    { "D1", "buy lay:Dc2 pass" },
    { "A2", "pass" },
    { "E1", "pass" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = OPENING);

    testing_play (match, cases[i].drawn);
    assert_moves (match, cases[i].moves);
  }
}

static void
test_fourth_tile_wins_the_pawn (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("enclosure", .moves = OPENING "B1 lay:Bd3 G1 lay:Gc4 H1 lay:Hd4");

  g_assert_cmpint (testing_score (match, 0), ==, 6);
  g_assert_cmpint (testing_score (match, 1), ==, 5);
}

static void
test_sixth_tile_wins_the_row (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "enclosure", .moves = OPENING "B1 lay:Bd3 C1 lay:Ce3 D1 lay:Df3 I1 lay:Ib3 H1 lay:Ha3");

  g_assert_cmpint (testing_score (match, 0), ==, 6);
}

static void
test_right_knock_takes_a_pawn_and_the_tile (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = OPENING "B1 pass knock:2");

  g_assert_cmpint (testing_score (match, 0), ==, 4);
  g_assert_cmpint (testing_score (match, 1), ==, 6);
  g_assert_cmpint (mallette_match_get_actor (match), ==, 1);
  assert_moves (match, "lay:Bd3");
}

static void
test_wrong_knock_pays_the_bank (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = OPENING "E1 pass knock:2");

  g_assert_cmpint (testing_score (match, 0), ==, 5);
  g_assert_cmpint (testing_score (match, 1), ==, 4);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/enclosure/only-matching-sides-fit", test_only_matching_sides_fit);
  g_test_add_func ("/enclosure/fourth-tile-wins-the-pawn", test_fourth_tile_wins_the_pawn);
  g_test_add_func ("/enclosure/sixth-tile-wins-the-row", test_sixth_tile_wins_the_row);
  g_test_add_func ("/enclosure/right-knock", test_right_knock_takes_a_pawn_and_the_tile);
  g_test_add_func ("/enclosure/wrong-knock", test_wrong_knock_pays_the_bank);

  return g_test_run ();
}
