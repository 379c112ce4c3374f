#include "core/mallette-throws.h"
#include "players/mallette-review.h"
#include "referee/people/mallette-results.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"
#include "testing.h"

static void
add_match (GArray *results, MalletteMatch *match)
{
  g_autoptr (MallettePastGame) past = mallette_past_game_new (match);

  mallette_results_add (results, mallette_settings_get_people (), past);
}

static void
add_result (GArray *results, gboolean won, gboolean assisted)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);

  mallette_match_set_seat (match, 0, "Ana", MALLETTE_LEVEL_HUMAN);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_CASUAL);
  mallette_match_get_facts (match)->assisted = assisted;
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, won);
  add_match (results, match);
}

static void
test_runs_suggest_a_level (void)
{
  g_autoptr (GArray) results = mallette_results_new ();
  const MalletteTally *tally;

  add_result (results, TRUE, FALSE);
  add_result (results, TRUE, FALSE);
  add_result (results, TRUE, TRUE);
  tally = &g_array_index (results, MalletteTally, 0);
  g_assert_cmpuint (tally->n_played, ==, 2);
  g_assert_cmpuint (tally->n_assisted, ==, 1);
  g_assert_cmpint (mallette_tally_suggest_level (tally), ==, MALLETTE_LEVEL_CASUAL);

  add_result (results, TRUE, FALSE);
  g_assert_cmpint (mallette_tally_suggest_level (tally), ==, MALLETTE_LEVEL_STRONG);

  for (int i = 0; i < 3; i++)
    add_result (results, FALSE, FALSE);
  g_assert_cmpint (mallette_tally_suggest_level (tally), ==, MALLETTE_LEVEL_BEGINNER);
  g_assert_cmpuint (results->len, ==, 1);
  g_assert_cmpuint (tally->n_won, ==, 3);
  g_assert_cmpint (tally->best_streak, ==, 3);
}

static void
test_throws_go_to_their_thrower (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("goose", 2, .moves = "1 2 1 2 6");
  MalletteThrows throws;

  g_assert_cmpuint (mallette_match_count_throws (match, 0, &throws), ==, 5);
  g_assert_cmpuint (throws.counts[0][0], ==, 2);
  g_assert_cmpuint (throws.counts[0][5], ==, 1);
  g_assert_cmpuint (throws.counts[1][1], ==, 2);
}

static void
test_likelihood_of_throws (void)
{
  g_assert_cmpfloat_with_epsilon (
    mallette_throws_get_likelihood ((guint[]){ 10, 10, 10, 10, 10, 10 }), 1, 1e-9);
  /* A chi-squared of 5 at five degrees of freedom. */
  g_assert_cmpfloat_with_epsilon (
    mallette_throws_get_likelihood ((guint[]){ 15, 5, 10, 10, 10, 10 }), 0.4159, 1e-4);
}

static void
test_review_finds_the_missed_block (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "morris", .moves = "place:d2 place:d6 place:b2 place:a7 place:f2 take:d6");
  g_autoptr (MalletteReview) review = mallette_review_new (
    match, &(MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, 60000 }, NULL, NULL, NULL);
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (review);

  g_assert_cmpuint (review->verdicts->len, ==, 6);
  g_assert_cmpuint (mistakes->len, >, 0);
  g_assert_cmpuint (g_array_index (mistakes, MalletteVerdict, 0).step, ==, 3);
}

static void
test_luck_is_kept_apart_from_mistakes (void)
{
  const MalletteVerdict verdicts[] = {
    { 0, 0, .value = 0.5, .loss = 0.1 },
    { 1, 1, .value = 0.6, .loss = 0.3 },
    { 2, 0, .value = 0.9 },
  };
  g_autoptr (GArray) array = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *verdicts),
                                                  verdicts, G_N_ELEMENTS (verdicts));
  MalletteReview review = { MALLETTE_UNIT_CHANCE, array, .n_seats = 2, .winners = 1 };

  /* From an even start to a win, of which the moves of both account for 0.2. */
  g_assert_cmpfloat_with_epsilon (mallette_review_sum_losses (&review, 0), 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (mallette_review_measure_luck (&review, 0), 0.3, 1e-9);
  g_assert_cmpfloat_with_epsilon (mallette_review_measure_luck (&review, 1), -0.3, 1e-9);

  /* Partners start at one chance in two, not one in four. */
  review.n_seats = 4;
  review.winners = 1 | 4;
  g_assert_cmpfloat_with_epsilon (mallette_review_measure_luck (&review, 2), 0.5, 1e-9);
}

static void
stop_cb (double done, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_stopped_review_is_partial (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "high-number", 2, .moves = "6 units 1 hundreds 2 tens 6 hundreds 1 units 2 tens");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 0, 1000 };
  g_autoptr (MalletteReview) whole = mallette_review_new (match, &judge, NULL, NULL, NULL);
  g_autoptr (MalletteReview)
    stopped = mallette_review_new (match, &judge, cancellable, stop_cb, cancellable);

  g_assert_true (!mallette_review_is_partial (whole) && whole->has_luck);
  g_assert_cmpuint (whole->verdicts->len, ==, 4);
  g_assert_true (mallette_review_is_partial (stopped) && !stopped->has_luck);
  g_assert_cmpuint (stopped->verdicts->len, <, 4);
}

static void
assert_series_fits (GPtrArray *series, const MalletteWish *wish)
{
  int minutes = 0;

  for (guint i = 0; i < series->len; i++) {
    const MalletteGame *game = series->pdata[i];
    guint first;

    g_assert_true (mallette_game_allows_seats (game, wish->n_players));
    g_assert_true (!wish->age || game->age <= wish->age);
    g_assert_true (g_ptr_array_find (series, game, &first) && first == i);
    minutes += game->minutes;
  }
  g_assert_cmpint (minutes, <=, wish->minutes);
  g_assert_cmpint (minutes, >=, wish->minutes / 2);
}

static void
test_evening_fits_the_people_and_the_time (void)
{
  for (int n_players = 2; n_players <= 6; n_players++) {
    for (int age = 0; age <= 6; age += 6) {
      MalletteWish wish = { n_players, 60, age };
      MalletteRandom random = mallette_random_new (n_players, 0);
      g_autoptr (GPtrArray)
        series = mallette_evening_propose (testing_get_registry (), &wish, &random);
      const MalletteGame *other = mallette_evening_swap (testing_get_registry (), &wish, series, 0,
                                                         &random);

      assert_series_fits (series, &wish);
      g_assert_true (other != series->pdata[0]);
      g_assert_true (mallette_game_allows_seats (other, n_players) && (!age || other->age <= age));
    }
  }
}

static void
test_evening_credits_the_person_in_the_seat (void)
{
  MalletteEvening evening = { (char *[]){ "Ana", "Bo", NULL } };
  MalletteLineup lineup = mallette_lineup_for_evening (&evening, testing_get_game ("morris"), 1);
  g_autoptr (MalletteMatch) match = mallette_lineup_start (&lineup);
  int points[2] = { 0 };

  g_assert_cmpstr (mallette_match_get_seat (match, 0)->name, ==, "Bo");
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
  mallette_evening_add_points (&evening, match, 1, points);
  g_assert_cmpint (points[0], ==, 0);
  g_assert_cmpint (points[1], ==, 2);
}

/* Three people play goose, and the computer wins at the seat that the first has left. */
static MalletteMatch *
win_for_a_leaver (gboolean resigned)
{
  for (guint seed = 1;; seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("goose", 3);
    MalletteRandom random = mallette_random_new (seed, 0);
    MalletteResult result;

    mallette_match_get_seat (match, 0)->left = TRUE;
    mallette_match_get_seat (match, 0)->resigned = resigned;
    mallette_match_set_seat (match, 0, NULL, MALLETTE_LEVEL_EXPERT);
    while (!mallette_match_get_result (match, &result))
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    if (mallette_rules_winners (testing_get_game ("goose")->rules, mallette_match_get_state (match),
                                3) == 1)
      return g_steal_pointer (&match);
  }
}

static void
test_leaving_wins_nothing (void)
{
  MalletteEvening evening = { (char *[]){ "Ana", "Bo", "Cy", NULL } };

  for (guint resigned = 0; resigned <= 1; resigned++) {
    g_autoptr (MalletteMatch) match = win_for_a_leaver (resigned);
    g_autoptr (GArray) results = mallette_results_new ();
    const MalletteTally *tally;
    int points[3] = { 0 };

    mallette_evening_add_points (&evening, match, 0, points);
    g_assert_cmpint (points[0] + points[1] + points[2], ==, 0);

    add_match (results, match);
    g_assert_cmpuint (results->len, ==, 3);
    tally = &g_array_index (results, MalletteTally, 0);
    g_assert_cmpint (tally->level, ==, MALLETTE_LEVEL_HUMAN);
    g_assert_cmpuint (tally->n_played, ==, resigned);
    g_assert_cmpuint (tally->n_assisted, ==, !resigned);
    g_assert_cmpuint (tally->n_won + tally->n_drawn, ==, 0);
    g_assert_cmpint (tally->top.score, ==, MALLETTE_NO_SCORE);
  }
}

static void
test_only_the_main_line_of_our_own_games_counts (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1 place:d1");
  g_autoptr (GArray) results = mallette_results_new ();
  MalletteMove move;

  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
  mallette_match_seek (match, 0);
  g_assert_true (mallette_match_read_word (match, "place:g7", &move, NULL));
  mallette_match_branch (match, move);
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  add_match (results, match);

  mallette_match_get_facts (match)->imported = TRUE;
  add_match (results, match);
  g_assert_cmpuint (g_array_index (results, MalletteTally, 0).n_played, ==, 1);
  g_assert_cmpuint (g_array_index (results, MalletteTally, 0).n_won, ==, 1);
}

/* Has two people play a game out, and returns the first one's score. */
static int
add_random_game (GArray *results, MalletteMatch *taken, guint seed)
{
  g_autoptr (MalletteMatch) match = taken;
  MalletteRandom random = mallette_random_new (seed, 0);
  MalletteResult result;

  while (!mallette_match_get_result (match, &result))
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  add_match (results, match);

  return result.scores[0];
}

static int
get_best_score (GArray *results, const char *id)
{
  const char *person = g_array_index (results, MalletteTally, 0).person;

  return mallette_top_score_get_best (
    mallette_results_get_sticker (results, person, testing_get_game (id)).top);
}

static void
test_best_score_is_told_only_where_true (void)
{
  g_autoptr (GArray) results = mallette_results_new ();
  MalletteSetup other = { .n_seats = 2, .options = { 1 } };
  int first = add_random_game (results, testing_match ("yam", 2), 1);
  int second = add_random_game (results, testing_match ("yam", 2), 2);

  g_assert_cmpint (get_best_score (results, "yam"), ==, MAX (first, second));

  add_random_game (results, testing_match ("tower", 2), 1);
  g_assert_cmpint (get_best_score (results, "tower"), ==, MALLETTE_NO_SCORE);
  add_random_game (results, testing_match ("goose", 2), 1);
  g_assert_cmpint (get_best_score (results, "goose"), ==, MALLETTE_NO_SCORE);

  first = add_random_game (results, testing_match ("mau-mau", 2), 1);
  g_assert_cmpint (get_best_score (results, "mau-mau"), ==, first);
  add_random_game (results, mallette_match_new (testing_get_game ("mau-mau"), &other, NULL, NULL),
                   1);
  g_assert_cmpint (get_best_score (results, "mau-mau"), ==, MALLETTE_NO_SCORE);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/results/runs-suggest-a-level", test_runs_suggest_a_level);
  g_test_add_func ("/results/throws-go-to-their-thrower", test_throws_go_to_their_thrower);
  g_test_add_func ("/results/likelihood-of-throws", test_likelihood_of_throws);
  g_test_add_func ("/results/review-finds-the-missed-block", test_review_finds_the_missed_block);
  g_test_add_func ("/results/luck-is-kept-apart-from-mistakes",
                   test_luck_is_kept_apart_from_mistakes);
  g_test_add_func ("/results/stopped-review-is-partial", test_stopped_review_is_partial);
  g_test_add_func ("/results/evening-fits-the-people-and-the-time",
                   test_evening_fits_the_people_and_the_time);
  g_test_add_func ("/results/evening-credits-the-person-in-the-seat",
                   test_evening_credits_the_person_in_the_seat);
  g_test_add_func ("/results/best-score-is-told-only-where-true",
                   test_best_score_is_told_only_where_true);
  g_test_add_func ("/results/leaving-wins-nothing", test_leaving_wins_nothing);
  g_test_add_func ("/results/only-the-main-line-of-our-own-games-counts",
                   test_only_the_main_line_of_our_own_games_counts);

  return g_test_run ();
}
