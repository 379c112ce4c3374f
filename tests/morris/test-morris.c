#include "morris/morris/morris.h"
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

/* White is to move, with no man in hand. */
static Morris
compose (guint32 white, guint32 black, gboolean standard)
{
  Morris state = { { { white, black }, .standard = standard } };

  state.history[0] = morris_board (&state.position);

  return state;
}

static guint32
pick_trio (guint32 among, MalletteRandom *random)
{
  guint32 men = 0;

  while (morris_count (men) < MORRIS_FEWEST_MEN)
    men |= among & 1u << mallette_random_below (random, MORRIS_N_POINTS);

  return men;
}

/* The best chance that the judge gives to a move. */
static double
judge (const MalletteGame *game, const Morris *state)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  double chances[MALLETTE_MAX_MOVES], best = 0;

  mallette_player_judge (&(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 1, 1 }, game, 2, state, chances,
                         NULL);
  for (int i = game->rules->list_moves (state, moves) - 1; i >= 0; i--)
    best = MAX (best, chances[i]);

  return best;
}

/* With a budget of one node only the table can find the way, against the longest defence. */
static void
test_endings_go_as_the_table_says (void)
{
  const MalletteGame *game = testing_get_game ("morris");
  MalletteRandom random = mallette_random_new (1, 0);
  int n_long_wins = 0;

  for (int i = 0; i < 1000; i++) {
    guint32 white = pick_trio (MORRIS_ALL_POINTS, &random);
    Morris state = compose (white, pick_trio (~white, &random), i % 2);
    int promised = (int) (2 * judge (game, &state) + 0.5), n_steps = 0;

    for (; state.end == MORRIS_PLAYING; n_steps++) {
      MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, mallette_random_next (&random), 1 };

      game->rules->apply (&state, mallette_player_choose (&expert, game, 2, &state, NULL).move);
    }
    g_assert_cmpint (game->rules->score (&state, 0), ==, promised);
    n_long_wins += promised == 2 && n_steps > 12;
  }

  g_assert_cmpint (n_long_wins, >, 50);
}

static void
test_three_men_fly (void)
{
  const MalletteRules *rules = testing_get_game ("morris")->rules;
  Morris three = compose (0x000015, 0x550000, FALSE), four = compose (0x000055, 0x150000, FALSE);
  MalletteMove moves[MALLETTE_MAX_MOVES];

  g_assert_cmpint (rules->list_moves (&three, moves), ==, 3 * 17);
  g_assert_cmpint (rules->list_moves (&four, moves), ==, 4 * 2);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/morris/perft", test_perft);
  g_test_add_func ("/morris/mills-protect-by-the-booklet", test_mills_protect_by_the_booklet);
  g_test_add_func ("/morris/last-mill-yields-in-clubs", test_last_mill_yields_in_clubs);
  g_test_add_func ("/morris/expert-blocks-a-mill", test_expert_blocks_a_mill);
  g_test_add_func ("/morris/three-men-fly", test_three_men_fly);
  g_test_add_func ("/morris/endings-go-as-the-table-says", test_endings_go_as_the_table_says);

  return g_test_run ();
}
