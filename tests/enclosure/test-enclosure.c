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

static void
test_buying_needs_a_pawn (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = OPENING);

  testing_play (match, "B1 buy E1 pass none B2 buy E2 pass none B3 buy E3 pass none "
                       "B4 buy E4 pass none B5 buy E5 pass none A2");
  g_assert_cmpint (testing_score (match, 0), ==, 0);
  assert_moves (match, "lay:Bd3 pass");

  /* Nor is any fine owed. */
  testing_play (match, "pass knock:2");
  g_assert_cmpint (testing_score (match, 1), ==, 5);
}

static void
test_done_is_a_step_even_alone (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("enclosure", .moves = OPENING "F1 pass none F2 pass none B1 lay:Bd3");

  assert_moves (match, "done");
}

static void
test_passing_ends_once_the_pile_is_empty (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("enclosure", .options = "cards=36", .moves = OPENING);

  for (int tile = 1; tile < 36; tile++) {
    g_autofree char *turn = g_strdup_printf ("%c%d pass none", 'A' + tile / 4, 1 + tile % 4);

    testing_play (match, turn);
  }
  testing_play (match, "pass none");

  g_assert_true (testing_is_legal (match, "buy"));
  g_assert_false (testing_is_legal (match, "pass"));
}

static void
test_one_tile_wins_six_pawns (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("enclosure", .moves = OPENING);

  /* All round d4, then the rest of its row and of its column. */
  testing_play (match,
                "B1 lay:Bd3 C1 lay:Ce3 I1 lay:Ie4 F1 lay:Fe5 E1 lay:Ed5 D1 lay:Dc5 G1 lay:Gc4 "
                "F2 lay:Fb4 E2 lay:Ea4 A2 lay:Af4 B2 lay:Bd6 E3 lay:Ed2 H1 lay:Hd1 H2 lay:Hd4");
  g_assert_cmpint (testing_score (match, 0), ==, 5);
  g_assert_cmpint (testing_score (match, 1), ==, 11);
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

  g_test_add_func ("/enclosure/buying-needs-a-pawn", test_buying_needs_a_pawn);
  g_test_add_func ("/enclosure/done-is-a-step-even-alone", test_done_is_a_step_even_alone);
  g_test_add_func ("/enclosure/passing-ends-once-the-pile-is-empty",
                   test_passing_ends_once_the_pile_is_empty);
  g_test_add_func ("/enclosure/one-tile-wins-six-pawns", test_one_tile_wins_six_pawns);

  return g_test_run ();
}
