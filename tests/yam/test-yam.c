#include "testing.h"

/* What a lone seat writes in @box with a first throw of @dice. */
static int
score_dice (const char *options, const char *dice, const char *box)
{
  g_autofree char *moves = g_strdup_printf ("%s score:%s", dice, box);
  g_autoptr (MalletteMatch) match = testing_match ("yam", 1, options, .moves = moves);

  return testing_score (match, 0);
}

static void
test_boxes (void)
{
  static const struct
  {
    const char *dice, *box;
    int booklet, standard;
  } cases[] = {
    { "3 4 1 6 6", "sixes", 12, 12 },     { "2 2 2 3 5", "three-kind", 14, 14 },
    { "4 4 4 4 1", "four-kind", 17, 17 }, { "4 4 4 3 3", "full", 25, 25 },
    { "1 2 3 4 5", "small", 30, 30 },     { "2 3 4 5 6", "large", 40, 40 },
    { "5 5 5 5 5", "yam", 50, 50 },       { "2 3 4 5 6", "small", 0, 30 },
    { "1 2 3 4 5", "large", 0, 40 },      { "3 4 5 6 6", "small", 0, 30 },
    { "5 5 5 5 5", "full", 0, 0 },        { "5 5 5 5 5", "three-kind", 25, 25 },
    { "4 4 4 3 3", "two-pairs", 5, 5 },   { "4 4 4 4 3", "two-pairs", 0, 0 },
    { "1 1 1 2 3", "eight", 45, 45 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_cmpint (score_dice ("boxes=17", cases[i].dice, cases[i].box), ==, cases[i].booklet);
    g_assert_cmpint (score_dice ("boxes=17 rules=standard", cases[i].dice, cases[i].box), ==,
                     cases[i].standard);
  }
}

static void
test_call_binds_the_third_throw (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "yam", 1, .moves = "3 4 1 6 6 keep:66 6 3 1 keep:666 call:four-kind 2 5");

  assert_moves (match, "score:four-kind");
  testing_play (match, "score:four-kind");
  g_assert_cmpint (testing_score (match, 0), ==, 0);
}

static void
test_bonus_at_63 (void)
{
  const char *dice = "1 1 1 2 2 score:ones 2 2 2 1 1 score:twos 3 3 3 1 1 score:threes 4 4 4 1 1 "
                     "score:fours 5 5 5 1 1 score:fives 6 6 6 1 1";

  g_assert_cmpint (score_dice ("rules=booklet", dice, "sixes"), ==, 63);
  g_assert_cmpint (score_dice ("rules=standard", dice, "sixes"), ==, 98);
}

static void
test_minimum_stays_below_maximum (void)
{
  g_assert_cmpint (score_dice ("boxes=17", "4 4 4 4 4 score:maximum 4 4 4 4 4", "minimum"), ==, 20);
  g_assert_cmpint (score_dice ("boxes=17", "4 4 4 4 4 score:minimum 4 4 4 4 5", "maximum"), ==, 41);
}

static void
test_first_writer_sets_the_bar (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "yam", 3, "blocked=yes",
    .moves = "6 6 6 1 1 score:sixes 6 6 1 1 1 score:sixes 6 6 6 2 2 score:sixes");

  g_assert_cmpint (testing_score (match, 1), ==, 0);
  g_assert_cmpint (testing_score (match, 2), ==, 18);
}

static void
test_empty_stock_scores_nothing (void)
{
  static const char *const boxes[] = { "ones",  "twos",  "threes",     "fours",
                                       "fives", "sixes", "three-kind", "four-kind",
                                       "full",  "small", "large",      "yam" };
  g_autoptr (MalletteMatch) match = testing_match ("yam", 1, "columns=36");

  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++) {
    g_autofree char *turn = g_strdup_printf ("call:%s 1 1 2 2 4 keep:1122 4 keep:1122 4 score:%s",
                                             boxes[i], boxes[i]);

    testing_play (match, turn);
  }
  testing_play (match, "call:chance");
  g_assert_cmpint (mallette_match_get_actor (match), ==, MALLETTE_NOBODY);
  g_assert_cmpint (testing_score (match, 0), ==, 10);
}

/* The mean, over the 7776 first throws, of the score that the expert expects. */
static double
expect_score (const char *options)
{
  g_autoptr (MalletteMatch) match = testing_match ("yam", 1, options);
  const MalletteGame *game = mallette_match_get_game (match);
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  MallettePlayer player = { .level = MALLETTE_LEVEL_EXPERT, .max_nodes = 1 };
  double sum = 0;

  for (int nth = 0; nth < 7776; nth++) {
    MalletteChoice *choice;
    MalletteState state;
    guint counts = 0;

    memcpy (&state, mallette_match_get_state (match), game->rules->state_size);
    for (int i = 0, rest = nth; i < 5; i++, rest /= 6) {
      game->rules->apply (&state, 1 + rest % 6);
      counts += 1u << 4 * (rest % 6);
    }
    choice = g_hash_table_lookup (known, GUINT_TO_POINTER (counts));
    if (!choice) {
      choice = g_new (MalletteChoice, 1);
      *choice = mallette_player_choose (&player, game, 1, &state, NULL);
      g_hash_table_insert (known, GUINT_TO_POINTER (counts), choice);
    }
    sum += choice->value;
  }

  return sum / 7776;
}

static void
test_best_mean_scores (void)
{
  g_assert_cmpfloat_with_epsilon (expect_score ("rules=booklet"), 192.93, 0.005);
  g_assert_cmpfloat_with_epsilon (expect_score ("rules=standard"), 245.87, 0.005);
}

/* Both seats make the same twelve turns; then the first writes 27 in its last box. */
static MalletteMatch *
reach_last_turn (void)
{
  static const char *const boxes[] = { "ones",  "twos",  "threes",     "fours",
                                       "fives", "sixes", "three-kind", "four-kind",
                                       "full",  "small", "large",      "yam" };
  MalletteMatch *match = testing_match ("yam", 2);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (boxes); i++) {
    g_autofree char *turn = g_strdup_printf ("1 1 2 2 4 score:%s", boxes[i / 2]);

    testing_play (match, turn);
  }
  testing_play (match, "6 6 5 5 5 score:chance");

  return match;
}

static void
test_expert_plays_to_win (void)
{
  g_autoptr (MalletteMatch) match = reach_last_turn ();
  g_autofree char *move = NULL;

  /* Stopping on 26 has the best mean, and loses for certain. */
  testing_play (match, "6 6 5 5 4 keep:5566 4");
  move = testing_choose (match, MALLETTE_LEVEL_EXPERT, 1);
  g_assert_cmpstr (move, ==, "keep:5566");
}

static void
test_hint_names_the_box_aimed_at (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("yam", 1, .moves = "2 3 4 5 5");
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autofree char *reason = NULL;
  MalletteMove keep;

  g_assert_true (
    mallette_rules_read_move (rules, mallette_match_get_state (match), "keep:2345", &keep));
  reason = rules->reason (mallette_match_get_state (match), keep);
  assert_contains (reason, "Large straight");
}

static void
test_tie_is_played_off (void)
{
  g_autoptr (MalletteMatch) match = reach_last_turn ();

  testing_play (match, "6 6 5 5 5 score:chance 1 1 1 1 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2");
  g_assert_cmpuint (
    mallette_rules_winners (testing_get_game ("yam")->rules, mallette_match_get_state (match), 2),
    ==, 2);
  g_assert_cmpint (testing_score (match, 0), ==, testing_score (match, 1));
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/yam/boxes", test_boxes);
  g_test_add_func ("/yam/call-binds-the-third-throw", test_call_binds_the_third_throw);
  g_test_add_func ("/yam/bonus-at-63", test_bonus_at_63);
  g_test_add_func ("/yam/minimum-stays-below-maximum", test_minimum_stays_below_maximum);
  g_test_add_func ("/yam/first-writer-sets-the-bar", test_first_writer_sets_the_bar);
  g_test_add_func ("/yam/empty-stock-scores-nothing", test_empty_stock_scores_nothing);
  g_test_add_func ("/yam/best-mean-scores", test_best_mean_scores);
  g_test_add_func ("/yam/expert-plays-to-win", test_expert_plays_to_win);
  g_test_add_func ("/yam/hint-names-the-box-aimed-at", test_hint_names_the_box_aimed_at);
  g_test_add_func ("/yam/tie-is-played-off", test_tie_is_played_off);

  return g_test_run ();
}
