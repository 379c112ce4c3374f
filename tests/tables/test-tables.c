#include "plays.h"
#include "tables/common/player/search.h"

#define CLUB "rules=standard cube=off"
#define BOOKLET "rules=booklet cube=off"
#define START "4HPwATDgc/ABMA"
#define TRIC_TRAC_PRIME "21 20:2 18:2 17:2 16:2 15:2 14:2 13:2"

/* After the moves, the legal moves are these. */
typedef struct
{
  const char *name, *game, *options, *position, *moves, *legal;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "blocked-five-waits-for-the-four", "backgammon", CLUB, "24 / 6:2", "4 5", "24/20" },
  { "both-blocked", "backgammon", CLUB, "24 / 6:2 5:2", "4 5", "pass" },
  { "higher-number-alone", "backgammon", CLUB, "24 / 10:2", "4 5", "24/19" },
  { "lower-number-is-lost", "backgammon", CLUB, "24 / 10:2", "4 5 24/19", "pass" },
  { "no-step-that-wastes-a-number", "backgammon", CLUB, "24 8 / 7:2 8:2 24:2", "6 1", "24/23 8/2" },
  { "booklet-enters-higher-first", "backgammon", BOOKLET, "bar:2 / 6:2", "4 5", "bar/20" },
  { "booklet-loses-both-numbers", "backgammon", BOOKLET, "bar:2 / 5:2", "4 5", "pass" },
  { "club-enters-with-the-lower", "backgammon", CLUB, "bar:2 / 5:2", "4 5", "bar/21" },
  { "booklet-bears-off", "backgammon", BOOKLET, "6 1 / 1", "6 1", "1/off 6/5 6/off" },
  { "booklet-has-no-overshoot", "backgammon", BOOKLET, "4:2 / 1", "6 3", "4/1 pass" },
  { "club-overshoots", "backgammon", CLUB, "4:2 / 1", "6 3", "4/1 4/off" },
  { "five-and-two", "backgammon", CLUB, "5 2 / 1", "4 2", "2/off 5/1 5/3" },
  { "five-then-two", "backgammon", CLUB, "5 2 / 1", "4 2 5/1", "2/off" },
  { "two-then-five", "backgammon", CLUB, "5 2 / 1", "4 2 2/off", "5/1" },
  { "copied-throw", "backgammon", "rules=booklet", NULL, "6 5 24/18 18/13", "13/7 13/8 24/18 6/1 8/2 8/3" },
  { "taker-owns-the-cube", "backgammon", NULL, "24 / 24", "double take 2 1 24/22 22/21", "double roll" },
  { "doubler-may-not-redouble", "backgammon", NULL, "24 / 20", "double take 2 1 24/22 22/21 roll 2 1 20/18 18/17", "1 2 3 4 5 6" },
  { "crawford-game", "backgammon", "rules=standard match=3", NULL, "concede:1:2 1 2 24/23 24/22", "1 2 3 4 5 6" },
  { "after-crawford", "backgammon", "rules=standard match=3", NULL, "concede:1:2 concede:2:1 1 2 24/23 24/22", "double roll" },
  { "dead-cube", "backgammon", "rules=standard match=3", NULL, "concede:1:2 concede:2:1 2 1 24/23 24/22", "1 2 3 4 5 6" },
  { "lower-number-first", "puff", NULL, NULL, "4 2", "new/23" },
  { "all-enter-first", "puff", NULL, NULL, "4 2 new/23", "new/21" },
  { "lower-faces-are-optional", "puff", NULL, NULL, "3 3 new/22 new/22", "new/21 pass" },
  { "later-doubles-give-eight", "puff", NULL, NULL, "3 3 new/22 new/22 pass 1 1 new/24 new/24 new/24", "new/24" },
  { "higher-when-lower-is-blocked", "puff", NULL, "new:15 / 2:2", "4 2", "new/21" },
  { "hit-on-the-same-course", "puff-long", NULL, NULL, "2 3 new/23 new/22 2 5 new/23 new/20 1 6", "bar/24" },
  { "moves-after-two", "puff-russian", NULL, "new:13 23 21 / new:15", "1 5", "21/20 23/22 new/24" },
  { "bar-comes-first", "puff-russian", NULL, "new:13 bar 21 / new:15", "1 5", "bar/24" },
  { "last-two", "zick-zack", NULL, "5:2 / new:15", "3 6", "5/2 5/off" },
  { "no-adding-at-home", "zick-zack", NULL, "5:2 / new:15", "3 6 5/2", "5/off" },
  { "double-is-played-twice", "zick-zack", NULL, NULL, "4 4 new/21 new/21 4 1", "new/24" },
  { "stack-counts-as-one", "tric-trac", NULL, NULL, "4 6 1 2", "24/19 24/21" },
  { "second-number-carries-on", "tric-trac", NULL, NULL, "4 6 1 2 24/21", "21/15 24/19" },
  { "counted-entry", "tric-trac", "entry=count", NULL, "4 6 1 2", "24/18 24/20" },
  { "corner", "tric-trac", NULL, "17 15 / 24:15", "4 2", "15/11 17/15 corner" },
  { "short-way-to-the-corner", "tric-trac", NULL, "17 15 / 24:15", "5 3", "15/10 17/14 corner" },
  { "no-short-way-when-held", "tric-trac", NULL, "17 15 / 13:2", "5 3", "15/10 17/14" },
  { "last-two-leave-together", "tric-trac", NULL, "13:2 / 24:15", "5 3", "leave" },
  { "off-names-its-number", "tric-trac", NULL, "4 3 / 24:15", "5 3", "3/off:3 3/off:5 4/off:3 4/off:5" },
  { "won-with-a-number-left", "tric-trac", "games=3", "20 +11 / 7", "2 4 20/18", "restart stay" },
  { "stay-plays-the-number-left", "tric-trac", "games=3", "20 +11 / 7", "2 4 20/18 stay", "18/14" },
};

/* After the moves, the first seat has this score. */
static const struct
{
  const char *game, *options, *position, *moves;
  int score;
} scores[] = {
  { "backgammon", CLUB, "1 / 6:14", "2 1 1/off", 1 },
  { "backgammon", CLUB, "1 / 18 6:14", "2 1 1/off", 2 },
  { "backgammon", CLUB, "1 / 19 6:14", "2 1 1/off", 3 },
  { "backgammon", NULL, "24 / 24", "double drop", 1 },
  { "backgammon", NULL, "24 / 20 / 2", "double take 2 1 20/18 18/17 double drop", 2 },
  { "backgammon", NULL, "7 / 24 16:14", "double take 2 1 7/5 5/4 double take 2 1 16/14 16/15 double take 4 1 4/off", 24 },
  { "tric-trac", NULL, "20 +11 / 7 +7", "2 4 20/18", 1 },
  { "tric-trac", NULL, "20 +11 / 7 +6", "2 4 20/18", 2 },
  { "tric-trac", NULL, "20 +11 / 7 +2", "2 4 20/18", 3 },
  { "tric-trac", NULL, "20 +11 / 7", "2 4 20/18", 4 },
};

/* The expert's choice. */
static const Case choices[] = {
  { "makes-the-five-point", "backgammon", CLUB, START, "3 1 8/5", "6/5" },
  { "does-not-double-at-the-start", "backgammon", "rules=standard", START, NULL, "roll" },
  { "doubles-a-won-race", "backgammon", "rules=standard", "6:2 5:2 4:2 3:2 2:2 / 8:2 7:2 6:3 5:3 4:2", NULL, "double" },
  { "drops-a-lost-race", "backgammon", "rules=standard", "6:2 5:2 4:2 3:2 2:2 / 8:2 7:2 6:3 5:3 4:2", "double", "drop" },
  { "takes-an-even-game", "backgammon", "rules=standard", START, "double", "take" },
  { "doubles-after-crawford", "backgammon", "rules=standard match=5", NULL, "concede:1:4 concede:2:1 1 2 24/23 24/22", "double" },
  { "completes-the-prime", "tric-trac", NULL, "21 20:2 18:2 17:3 16:2 15:3 14:2 +10 / 24:15", "4 2", "corner" },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MalletteMatch)
    match = testing_match (self->game, 2, self->options, self->position, self->moves);

  assert_moves (match, self->legal);
}

static void
test_choice (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (MalletteMatch)
    match = testing_match (self->game, 2, self->options, self->position, self->moves);
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 20000);

  g_assert_cmpstr (word, ==, self->legal);
}

static void
test_scores (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (scores); i++) {
    g_autoptr (MalletteMatch) match = testing_match (scores[i].game, 2, scores[i].options,
                                                     scores[i].position, scores[i].moves);

    g_assert_cmpint (testing_score (match, 0), ==, scores[i].score);
    g_assert_cmpint (mallette_match_get_actor (match), ==, MALLETTE_NOBODY);
  }
}

static void
test_opening_plays (void)
{
  /* By the higher die, then the lower. */
  static const guint counts[6][6] = { { 42 },
                                      { 15, 75 },
                                      { 16, 17, 73 },
                                      { 14, 18, 17, 52 },
                                      { 8, 8, 9, 9, 4 },
                                      { 10, 14, 14, 14, 7, 11 } };

  for (int high = 1; high <= 6; high++) {
    for (int low = 1; low <= high; low++) {
      g_autofree char *dice = g_strdup_printf ("%d %d", high, low);
      g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, CLUB, START, dice);
      g_autoptr (GHashTable) plays = list_plays (mallette_match_get_game (match)->rules,
                                                 mallette_match_get_state (match));

      g_assert_cmpuint (g_hash_table_size (plays), ==, counts[high - 1][low - 1]);
    }
  }
}

static void
test_stay_keeps_the_excess (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "tric-trac", 2, "games=3", TRIC_TRAC_PRIME " +11 / 24:15 +5", "2 1 21/19 20/19");
  const Tables *state = mallette_match_get_state (match);

  g_assert_cmpint (state->points[0], ==, 13);
  testing_play (match, "stay");
  g_assert_cmpint (state->points[0], ==, 1);
  g_assert_cmpint (state->points[1], ==, 0);
  g_assert_cmpint (state->mover, ==, 1);
}

static void
test_limit (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("zick-zack", .moves = "2 1 new/23");
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  Tables state = *(const Tables *) mallette_match_get_state (match);

  state.n_throws = TABLES_MAX_THROWS - 1;
  rules->apply (&state, TABLES_MOVE (TABLES_STEP, TABLES_NEW, 24, 1));
  g_assert_cmpint (rules->actor (&state), ==, MALLETTE_NOBODY);
  g_assert_cmpuint (rules->winners (&state), ==, 0);
}

static void
test_conceding_does_not_dodge_a_gammon (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, "match=7", "2:3 / 13 6:14");

  mallette_match_play (
    match, mallette_match_get_game (match)->rules->concede (mallette_match_get_state (match), 1));
  g_assert_cmpint (testing_score (match, 0), ==, 2);
  g_assert_false (testing_is_legal (match, "concede:3:1"));
  g_assert_false (testing_is_legal (match, "concede:1:0"));
}

/* Black's offers, with a mark on those that the computer would refuse. */
static void
test_offers_to_resign (void)
{
  static const struct
  {
    const char *options, *position, *moves, *offers;
  } games[] = {
    { "rules=standard", NULL, NULL, "1 " },
    { "rules=standard", NULL, "3 1 8/5 6/5", "1 2 3 " },
    { "rules=standard", "1:2 2:13 / 13:15", NULL, "1? 2 " },
    { "rules=standard", "1:2 / 20 13:14", NULL, "1? 2? 3 " },
    { "rules=standard", "1:2 / 6:14", NULL, "1 " },
    { "rules=standard", "6:15 / 7 6:14", NULL, "1 2 " },
    { "rules=standard match=2", "1:2 / 20 13:14", NULL, "1? 2 " },
    { "rules=standard", "1:2 / 20 13:14", "double", "1 " },
    { "rules=standard", "1:4 / 13:15", "double take 2 1", "2? 4 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("backgammon", 2, games[i].options, games[i].position, games[i].moves);
    g_autoptr (GString) text = g_string_new (NULL);
    MalletteConcession offers[MALLETTE_MAX_CONCESSIONS];
    int count = mallette_match_get_game (match)->rules->list_concessions (
      mallette_match_get_state (match), 1, offers);

    for (int j = 0; j < count; j++)
      g_string_append_printf (text, "%d%s ", offers[j].points, offers[j].ample ? "" : "?");
    g_assert_cmpstr (text->str, ==, games[i].offers);
  }
}

static void
test_no_score_is_out_of_less (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("backgammon", 2, "match=3", NULL, "concede:2:12");
  g_autofree char *standing = mallette_match_get_game (match)->rules->standing (
    mallette_match_get_state (match), 0);

  g_assert_cmpstr (standing, ==, "12 points");
}

static void
test_bear_off_table (void)
{
  static const struct
  {
    const char *options, *position;
    double chance;
  } races[] = {
    { CLUB, "5 2 / 1", 19.0 / 36 },
    { CLUB, "1:4 / 1:4", 1 - 5.0 / 6 / 6 },
    /* Each needs a 1, which 11 throws in 36 bring. */
    { BOOKLET, "1 / 1", 36.0 / (36 + 25) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (races); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("backgammon", 2, races[i].options, races[i].position);
    TablesOdds odds = { 0 };

    mallette_tables_correct_bear_off (mallette_match_get_state (match), &odds);
    g_assert_cmpfloat_with_epsilon (odds.wins[0][0], races[i].chance, 1e-5);
  }
}

/* A gammon or a cube at stake must not pass for a chance of winning. */
static void
test_hint_gives_the_equity (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, "rules=standard", "5 2 / 1");
  MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, .max_nodes = 20000 };
  double values[MALLETTE_MAX_MOVES];

  g_assert_cmpint (mallette_player_judge (&expert, mallette_match_get_game (match), 2,
                                          mallette_match_get_state (match), values, NULL),
                   ==, MALLETTE_UNIT_EQUITY);
  /* The last throw: doubling earns twice the edge of 19 throws in 36. */
  g_assert_cmpfloat_with_epsilon (values[1], 2 * (19.0 - 17) / 36, 1e-4);
  g_assert_cmpfloat_with_epsilon (values[0], (19.0 - 17) / 36, 1e-3);
}

static void
test_cube_equities (void)
{
  static const struct
  {
    const char *position;
    double rolled, doubled;
  } positions[] = {
    /* One throw in four misses, and then the other seat cashes with the same three in four. */
    { "6 / 6", 0.75 - 0.25, 2 * (0.75 - 0.25) },
    /* The last throw at 2 away against 4. A point gives 81.44% of the match, or leaves 59.95%. */
    { "XGID=--A--A------------------a-:0:0:1:00:3:1:0:5:10", 2 / 36.0,
      (2 * (19 + 17 * 0.5) / 36 - 0.8144 - 0.5995) / (0.8144 - 0.5995) },
    /* At 3 away after the Crawford game, one point gives 48.8%, since the leader may pass next. */
    { "XGID=--A--A------------------a-:0:0:1:00:2:4:0:5:10", 2 / 36.0,
      (2 * 19 * 0.5 / 36 - 0.488) / 0.488 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("backgammon", 2, "rules=standard", positions[i].position);
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, .max_nodes = 20000 };
    double values[MALLETTE_MAX_MOVES];

    mallette_player_judge (&expert, mallette_match_get_game (match), 2,
                           mallette_match_get_state (match), values, NULL);
    g_assert_cmpfloat_with_epsilon (values[0], positions[i].rolled, 1e-3);
    g_assert_cmpfloat_with_epsilon (values[1], positions[i].doubled, 1e-3);
  }
}

/* The chances are White's, by GNU Backgammon at two plies. */
static void
test_critic_knows_long_games (void)
{
  static const struct
  {
    const char *position;
    double chance;
  } positions[] = {
    { "8:2 7:2 6:3 5:2 4:2 3:2 1:2 / 23:2 2:2 1:4 off:7 / 2", 0.636 },
    { "20:2 14 13:2 11 8 7:2 6:2 5:2 3:2 / bar 10:4 6:2 4:2 3:4 1:2 / 2", 0.636 },
    { "13:2 11:2 8:2 6:4 5:3 3:2 / 24 21:2 13:2 8:3 6:3 5 4:3 / 2", 0.739 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, CLUB, positions[i].position);
    const Tables *state = mallette_match_get_state (match);
    TablesOdds odds;

    mallette_tables_criticise (mallette_tables_get_critic ("backgammon", &state->laws), state,
                               &odds);
    g_assert_cmpfloat_with_epsilon (odds.wins[0][0], positions[i].chance, 0.04);
  }
}

/* By the booklet there is no Crawford game, so the first point of a match to 2 is worth nothing. */
static void
test_match_to_two_is_played_well (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("backgammon", 2, "match=2", .moves = "3 1");
  g_autofree char *word = testing_choose (match, MALLETTE_LEVEL_EXPERT, 20000);

  g_assert_true (g_str_equal (word, "8/5") || g_str_equal (word, "6/5"));
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *position, *dice, *step, *reason;
  } reasons[] = {
    { START, "3 1", "8/5", "second checker" }, { START, "6 1 13/7", "8/7", "prime" },
    { START, "6 5", "24/18", "back checker" }, { "13 8 / 9 3", "6 5", "13/7", "Nobody can be hit" },
    { "13 8 / 18 3", "6 5", "13/7", "hits" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match ("backgammon", 2, CLUB, reasons[i].position, reasons[i].dice);
    const MalletteRules *rules = mallette_match_get_game (match)->rules;
    gconstpointer state = mallette_match_get_state (match);
    g_autofree char *reason = NULL;
    MalletteMove step;

    g_assert_true (mallette_rules_read_move (rules, state, reasons[i].step, &step));
    reason = rules->reason (state, step);
    assert_contains (reason, reasons[i].reason);
  }
}

static void
add_cases (const Case *list, guint count, GTestDataFunc func)
{
  for (guint i = 0; i < count; i++) {
    g_autofree char *path = g_strdup_printf ("/tables/%s/%s", list[i].game, list[i].name);

    g_test_add_data_func (path, &list[i], func);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  add_cases (cases, G_N_ELEMENTS (cases), test_case);
  add_cases (choices, G_N_ELEMENTS (choices), test_choice);
  g_test_add_func ("/tables/scores", test_scores);
  g_test_add_func ("/tables/opening-plays", test_opening_plays);
  g_test_add_func ("/tables/stay-keeps-the-excess", test_stay_keeps_the_excess);
  g_test_add_func ("/tables/bear-off-table", test_bear_off_table);
  g_test_add_func ("/tables/hint-gives-the-equity", test_hint_gives_the_equity);
  g_test_add_func ("/tables/cube-equities", test_cube_equities);
  g_test_add_func ("/tables/critic-knows-long-games", test_critic_knows_long_games);
  g_test_add_func ("/tables/match-to-two-is-played-well", test_match_to_two_is_played_well);
  g_test_add_func ("/tables/reasons", test_reasons);
  g_test_add_func ("/tables/limit", test_limit);
  g_test_add_func ("/tables/conceding-does-not-dodge-a-gammon",
                   test_conceding_does_not_dodge_a_gammon);

  g_test_add_func ("/tables/offers-to-resign", test_offers_to_resign);
  g_test_add_func ("/tables/no-score-is-out-of-less", test_no_score_is_out_of_less);

  return g_test_run ();
}
