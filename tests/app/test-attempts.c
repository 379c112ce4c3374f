/* Challenges from a file of somebody else's, and the challenge of the day. */

#include "referee/challenges/mallette-attempt.h"
#include "testing.h"

#define GAME "wolf-and-sheep"
#define HEAD "{'id': 'a', 'difficulty': 1, 'goal': 'Go', 'moves': 'place:b4 g1-h2', "
#define SOUND                                                                                      \
  HEAD                                                                                             \
    "'miss': 'Costs %s', 'costs': {'0.25': 'b4-a5'}, 'wrong': {'h2-g3': '*', 'a1-b2': 'b4-a3'},"   \
    "'right': {'b4-c3': {'reply': 'c1-d2', 'right': {'c3-b2': {'reply': 'e1-f2'}}}}}"

static char *folder;

/* With single quotes for double ones. */
static GPtrArray *
load (const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, GAME ".challenges", NULL);
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  g_assert_true (g_file_set_contents (path, json, -1, NULL));

  return mallette_challenges_load (testing_get_game (GAME), error);
}

static void
assert_ruling (MalletteAttempt *attempt,
               MalletteMatch *match,
               const char *word,
               MalletteRuling expected,
               const char *answer,
               const char *sentence)
{
  guint n_steps = mallette_match_get_n_steps (match);
  g_auto (MalletteReply) reply = { 0 };
  MalletteMove move;

  testing_play (match, word);
  move = mallette_match_get_step (match, n_steps).move;
  g_assert_cmpint (mallette_attempt_judge (attempt, &move, 1, &reply), ==, expected);
  g_assert_cmpstr (reply.sentence, ==, sentence);

  testing_play (match, answer);
  g_assert_cmpint (reply.n_moves, ==, 1);
  g_assert_cmpuint (reply.moves[0], ==, mallette_match_get_step (match, n_steps + 1).move);
  if (expected == MALLETTE_RULING_WRONG)
    mallette_match_seek (match, n_steps);
}

static void
test_rulings (void)
{
  g_autoptr (GPtrArray) challenges = load ("\xef\xbb\xbf\r\n" SOUND "\r\n \r\n", NULL);
  g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (challenges->pdata[0], NULL);
  g_autoptr (MalletteMatch) match = mallette_challenge_start (challenges->pdata[0], NULL);

  g_assert_cmpuint (mallette_challenges_count (GAME), ==, 1);
  assert_ruling (attempt, match, "b4-a5", MALLETTE_RULING_WRONG, "h2-g3", "Costs 0.25");
  assert_ruling (attempt, match, "b4-a3", MALLETTE_RULING_WRONG, "a1-b2",
                 "That is not the solution.");
  assert_ruling (attempt, match, "b4-c3", MALLETTE_RULING_RIGHT, "c1-d2", NULL);
  assert_ruling (attempt, match, "c3-b2", MALLETTE_RULING_SOLVED, "e1-f2", NULL);
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "", "has no challenges" },
    { "\n{'id': 'a'", ".challenges:2: " },
    { SOUND "\n" SOUND, ":2: “id” must be unique" },
    { "{'id': 'a', 'difficulty': 6, 'goal': '', 'right': {}}", "from 1 to 5" },
    { "{'id': 'a', 'difficulty': 1, 'goal': '', 'seats': -4, 'right': {}}", "Challenge “a”: " },
    { HEAD "'right': {}}", "“right”" },
    { HEAD "'right': {'b4-c3': 1}}", "“b4-c3”" },
    { HEAD "'right': {'': {}}}", "cannot be played" },
    { HEAD "'right': {'b4-b5': {}}}", "“b4-b5” cannot be played" },
    { HEAD "'right': {'b4-c3 c1-d2': {}}}", "cannot be played" },
    { HEAD "'right': {'b4-c3': {'right': {'c1-d2': {}}}}}", "cannot be played" },
    { HEAD "'right': {'b4-c3': {}}, 'wrong': {'a1-a2': 'b4-a3'}}", "“a1-a2” cannot be played" },
    { HEAD "'right': {'b4-c3': {}}, 'costs': {'1': []}}", "“1”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) challenges = load (faults[i][0], &error);

    g_assert_true (!challenges || !mallette_attempt_new (challenges->pdata[0], &error));
    assert_contains (error->message, faults[i][1]);
  }
}

static char *
name_daily (int days, int hour, const char *zone_name)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_name);
  g_autoptr (GDateTime) first = g_date_time_new (zone, 2027, 12, 20, hour, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first, days);
  g_autoptr (MalletteChallenge)
    challenge = mallette_challenge_of_the_day (testing_get_registry (), date, NULL);

  g_assert_cmpint (mallette_challenge_get_difficulty (challenge) > 3, ==,
                   g_date_time_get_day_of_week (date) >= G_DATE_SATURDAY);

  return g_strjoin (" ", mallette_challenge_get_game (challenge)->id,
                    mallette_challenge_get_id (challenge), NULL);
}

static void
test_daily (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) foreign = load (SOUND, NULL);
  g_autofree char *elsewhere = name_daily (0, 23, "-11");

  g_assert_nonnull (foreign);
  for (int day = 0; day < 45; day++) {
    char *name = name_daily (day, 0, "+12");

    g_assert_false (g_str_has_prefix (name, GAME));
    g_assert_true (day > 0 || g_str_equal (name, elsewhere));
    g_assert_true (g_hash_table_add (seen, name));
  }
}

int
main (int argc, char **argv)
{
  int status;

  folder = g_dir_make_tmp ("mallette-challenges-XXXXXX", NULL);
  g_setenv ("MALLETTE_PLUGIN_PATH", folder, TRUE);
  testing_init (&argc, &argv);
  g_test_add_func ("/attempts/rulings", test_rulings);
  g_test_add_func ("/attempts/faults", test_faults);
  g_test_add_func ("/attempts/daily", test_daily);
  status = g_test_run ();

  testing_remove_tree (folder);
  g_free (folder);

  return status;
}
