/* Backgammon in whole plays: notation, hints, reviews, and the ids that other programs read. */

#include "players/mallette-review.h"
#include "tables/common/rules/tables.h"
#include "testing.h"

#define NODES 20000
#define OPENING "XGID=-b----E-C---eE---c-e----B-:0:0:1:"
#define club_match(...) testing_match ("backgammon", 2, "rules=standard", __VA_ARGS__)

static void
test_notation (void)
{
  static const struct
  {
    const char *position, *moves, *written;
  } cases[] = {
    { OPENING "62:0:0:0:0:10", "13/11 24/18", "62: 24/18 13/11" },
    { OPENING "65:0:0:0:0:10", "24/18 18/13", "65: 24/13" },
    { OPENING "33:0:0:0:0:10", "6/3 8/5 6/3 8/5", "33: 8/5(2) 6/3(2)" },
    { OPENING "44:0:0:0:0:10", "13/9 13/9 9/5 9/5", "44: 13/5(2)" },
    { "XGID=-a----EaC---eE---c-e----B-:0:0:1:62:0:0:0:0:10", "13/7 7/5", "62: 13/7*/5" },
    { "XGID=-a---aE-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "8/5 6/5", "31: 8/5* 6/5" },
    { "XGID=-b----E-C---eE---c-e----AA:0:0:1:66:0:0:0:0:10", "pass", "66: No play" },
    { "XGID=-BB-----------------bb----:0:0:1:21:0:0:0:0:10", "1/off 2/off", "21: 2/off 1/off" },
    { OPENING "00:0:0:0:0:10", "double", "Double to 2" },
    { OPENING "00:0:0:0:0:10", "roll", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteMatch) match = club_match (cases[i].position, cases[i].moves);
    g_autofree char *text = NULL;
    MalletteCandidate turn;
    Tables state;

    mallette_match_copy_state_at (match, 0, &state);
    turn = mallette_match_get_turn (match, 0, &state);
    text = mallette_turn_notate (mallette_match_get_game (match)->rules, &state, turn.moves,
                                 turn.n_turn, TRUE);
    g_assert_cmpstr (text, ==, cases[i].written);
  }
}

static void
test_hint_is_a_whole_play (void)
{
  g_autoptr (MalletteMatch) match = club_match (OPENING "31:0:0:0:0:10");
  MalletteChoice choice = mallette_player_choose (
    &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, NODES, .advises = TRUE },
    mallette_match_get_game (match), 2, mallette_match_get_state (match), NULL);
  g_autofree char *text = mallette_choice_explain (&choice, match);

  g_assert_cmpint (choice.turn.n_turn, ==, 2);
  assert_contains (text, "Play 8/5 6/5.");
}

static MalletteVerdict
judge_alone (MalletteMatch *match)
{
  g_autoptr (MalletteReview) review = mallette_review_new (
    match, &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, NODES }, NULL, NULL, NULL);

  g_assert_cmpuint (review->verdicts->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (mallette_review_measure_error_rate (review, 0),
                                  1000 * g_array_index (review->verdicts, MalletteVerdict, 0).loss,
                                  1e-6);

  return g_array_index (review->verdicts, MalletteVerdict, 0);
}

/* The first checker was right, so the step that is blamed is the second. */
static void
test_review_judges_the_whole_play (void)
{
  g_autoptr (MalletteMatch) match = club_match (OPENING "31:0:0:0:0:10", "6/5 13/10");
  MalletteVerdict verdict = judge_alone (match);
  g_autofree char *move = mallette_verdict_write_move (&verdict, match);
  g_autofree char *better = mallette_verdict_write_better (&verdict, match);

  g_assert_cmpstr (move, ==, "1. 31: 13/10 6/5");
  g_assert_cmpstr (better, ==, "Better: 8/5 6/5");
  g_assert_cmpint (verdict.grade, ==, MALLETTE_GRADE_BLUNDER);
  g_assert_cmpuint (verdict.step, ==, 1);
  g_assert_cmpuint (verdict.best, ==, TABLES_MOVE (TABLES_STEP, 8, 5, 3));
}

/* In the last throw, 26 chances of 36: doubling doubles an equity of 16/36. */
static void
test_missed_double (void)
{
  g_autoptr (MalletteMatch)
    match = club_match ("XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10", "roll");
  MalletteVerdict verdict = judge_alone (match);
  g_autofree char *grade = mallette_verdict_write_grade (&verdict);

  assert_contains (grade, "Missed double");
  g_assert_cmpfloat_with_epsilon (verdict.loss, 16 / 36.0, 0.002);
}

static const struct
{
  const char *xgid, *gnubg;
} ids[] = {
  { "XGID=-a----EaC---eE---c-e----B-:1:-1:-1:62:2:4:0:7:6", "4HPwATDgc/BBIA:AQHrAEAAEAAE" },
  { "XGID=-a----EaC---eE---c-e----B-:0:0:1:43:4:1:1:5:6", "4HPwQSDgc/ABMA:8AmuABAAIAAE" },
  { "XGID=-a----EaC---eE---c-e----B-:1:1:1:D:0:0:0:0:6", "4HPwQSDgc/ABMA:UREAAAAAAAAE" },
  { "XGID=-a----EaC---eE---c-e----B-:0:0:-1:00:0:0:1:0:6", "4HPwATDgc/BBIA:MAEAAAAAAAAA" },
};

static void
test_ids_carry_score_cube_and_dice (void)
{
  const MallettePositionFormat *formats = testing_get_game ("backgammon")->position_formats;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (ids); i++) {
    g_autoptr (MalletteMatch) match = club_match (i % 2 ? ids[i / 2].xgid : ids[i / 2].gnubg);
    g_autofree char *xgid = mallette_match_write_position (match, &formats[0]);
    g_autofree char *gnubg = mallette_match_write_position (match, &formats[1]);

    g_assert_cmpstr (xgid, ==, ids[i / 2].xgid);
    g_assert_cmpstr (gnubg, ==, ids[i / 2].gnubg);
  }
}

/* A save keeps the text that was pasted, and must replay as it was played. */
static void
test_earlier_saves_ignore_the_match_id (void)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("backgammon", 2, "version=1 rules=standard", ids[0].gnubg);

  assert_moves (match, "double roll");
  g_assert_cmpint (mallette_match_get_actor (match), ==, 0);
}

static void
test_damaged_match_id_is_refused (void)
{
  const MalletteGame *game = testing_get_game ("backgammon");
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_match_new (game, &setup, "4HPwATDgc/ABMA:////////////", &error));
  assert_contains (error->message, "match id");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/tables/analysis/notation", test_notation);
  g_test_add_func ("/tables/analysis/hint-is-a-whole-play", test_hint_is_a_whole_play);
  g_test_add_func ("/tables/analysis/review-judges-the-whole-play",
                   test_review_judges_the_whole_play);
  g_test_add_func ("/tables/analysis/missed-double", test_missed_double);
  g_test_add_func ("/tables/analysis/ids-carry-score-cube-and-dice",
                   test_ids_carry_score_cube_and_dice);
  g_test_add_func ("/tables/analysis/earlier-saves-ignore-the-match-id",
                   test_earlier_saves_ignore_the_match_id);
  g_test_add_func ("/tables/analysis/damaged-match-id-is-refused",
                   test_damaged_match_id_is_refused);

  return g_test_run ();
}
