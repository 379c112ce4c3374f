/* Challenges in the real window. Their answers are asked of an attempt of the test's own. */

#include "core/mallette-paths.h"
#include "driver.h"
#include "players/mallette-turn-list.h"
#include "referee/challenges/mallette-attempt.h"
#include "shell/challenges/mallette-challenge-list.h"
#include "shell/challenges/mallette-challenge-page-private.h"
#include "shell/challenges/mallette-daily-card.h"
#include "shell/challenges/mallette-solver.h"
#include "shell/setup/mallette-rulebook.h"
#include "shell/widgets/mallette-illustration.h"

#define PHONE_WIDTH 360

static MalletteChallengePage *
get_page (void)
{
  return MALLETTE_CHALLENGE_PAGE (mallette_window_get_page (window));
}

static const MalletteSight *
get_sight (void)
{
  return mallette_practice_get_sight (get_page ()->practice);
}

static MalletteStage *
get_stage (void)
{
  return mallette_view_get_stage (mallette_practice_get_view (get_page ()->practice));
}

static void
go (const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (mallette_window_get_page (window), action,
                                             target ? "s" : NULL, target));
}

static void
assert_fits_a_phone (void)
{
  int width;

  gtk_widget_measure (mallette_window_get_page (window), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

/* Somebody who has solved nothing, alone at the table. */
static const char *
seat_newcomer (const char *name)
{
  MallettePeople *people = mallette_settings_get_people ();
  MallettePerson draft = mallette_people_draft (people);
  const char *id;

  go ("win.library", NULL);
  draft.name = (char *) name;
  id = mallette_people_put (people, &draft, 0)->id;
  mallette_people_set_table (people, (const char *[]){ id, NULL });

  return id;
}

static void
run_once (void)
{
  if (get_sight ()->phase == MALLETTE_PHASE_SHOWING)
    mallette_view_activate_target (mallette_practice_get_view (get_page ()->practice), 0);
  g_main_context_iteration (NULL, TRUE);
}

static void
await_question (void)
{
  while (!mallette_sight_asks (get_sight ()))
    run_once ();
}

static void
await_step (guint n_steps)
{
  while (get_sight ()->n_steps != n_steps)
    run_once ();
}

static MalletteAttempt *
open_challenge (MalletteChallenge *challenge)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.challenge", "(ssb)",
                                             mallette_challenge_get_game (challenge)->id,
                                             mallette_challenge_get_id (challenge), FALSE));
  await_question ();

  return mallette_attempt_new (challenge, NULL);
}

static void
click_move (MalletteMove move)
{
  MalletteView *view = mallette_practice_get_view (get_page ()->practice);
  MalletteGesture gesture;

  mallette_stage_show_hint (get_stage (), move);
  gesture = get_stage ()->hint;
  g_assert_cmpint (gesture.targets[0], !=, 0);
  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && gesture.targets[i]; i++)
    mallette_view_activate_target (view, gesture.targets[i]);
}

/* Makes @turn on the table, and waits until its reply has been played there too. */
static MalletteRuling
play_turn (MalletteAttempt *attempt, const MalletteCandidate *turn)
{
  const MalletteRules *rules = get_sight ()->game->rules;
  g_auto (MalletteReply) reply = { 0 };
  MalletteRuling ruling = mallette_attempt_judge (attempt, turn->moves, turn->n_turn, &reply);
  guint start = get_sight ()->n_steps;
  MalletteState expected, seen;

  memcpy (&expected, mallette_match_get_state (get_page ()->match), rules->state_size);
  while (get_page ()->solving == MALLETTE_SOLVING_SEEKING) {
    if (get_sight ()->phase == MALLETTE_PHASE_MOVE)
      click_move (turn->moves[get_sight ()->n_steps - start]);
    else if (get_sight ()->phase == MALLETTE_PHASE_CONFIRM)
      mallette_view_activate_target (mallette_practice_get_view (get_page ()->practice),
                                     MALLETTE_TARGET_CONTINUE);
    else
      run_once ();
  }
  await_step (start + turn->n_turn + reply.n_moves);

  for (int i = 0; i < turn->n_turn + reply.n_moves; i++)
    rules->apply (&expected, i < turn->n_turn ? turn->moves[i] : reply.moves[i - turn->n_turn]);
  mallette_rules_observe (rules, &expected, mallette_attempt_get_seat (attempt), &seen);
  g_assert_cmpmem (&get_sight ()->state, rules->state_size, &seen, rules->state_size);
  if (reply.sentence)
    g_assert_nonnull (find_label (GTK_WIDGET (window), reply.sentence));
  if (ruling == MALLETTE_RULING_RIGHT)
    await_question ();

  return ruling;
}

static MalletteRuling
play_right (MalletteAttempt *attempt)
{
  g_autoptr (GArray) solutions = mallette_attempt_list_solutions (attempt);

  return play_turn (attempt, &g_array_index (solutions, MalletteCandidate, solutions->len - 1));
}

static void
solve (MalletteAttempt *attempt)
{
  while (play_right (attempt) == MALLETTE_RULING_RIGHT)
    continue;
}

static void
play_wrong (MalletteAttempt *attempt)
{
  g_autoptr (GArray) turns = mallette_turn_list (get_sight ()->game->rules,
                                                 mallette_match_get_state (get_page ()->match));

  for (guint i = 0; i < turns->len; i++) {
    const MalletteCandidate *turn = &g_array_index (turns, MalletteCandidate, i);
    g_autoptr (MalletteAttempt) trial = mallette_attempt_copy (attempt);
    g_auto (MalletteReply) reply = { 0 };

    if (mallette_attempt_judge (trial, turn->moves, turn->n_turn, &reply) ==
        MALLETTE_RULING_WRONG) {
      play_turn (attempt, turn);
      return;
    }
  }

  g_assert_not_reached ();
}

static MalletteMerit
get_merit (const char *person, MalletteChallenge *challenge)
{
  return mallette_progress_get_merit (mallette_solver_get_progress (get_store ()),
                                      mallette_solver_make_key (person, challenge));
}

static void
assert_no_match_is_kept (void)
{
  g_auto (GStrv) saves = mallette_store_list (get_store ());
  g_autoptr (GArray) history = mallette_store_list_history (get_store (), NULL);

  g_assert_null (saves[0]);
  g_assert_cmpuint (history->len, ==, 0);
}

/* The first two challenges with different goals; with "-m thorough", all. */
static void
test_game (const MalletteGame *game)
{
  g_autoptr (GPtrArray) challenges = mallette_challenges_load (game, NULL);
  g_autoptr (GHashTable) goals = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < challenges->len; i++) {
    MalletteChallenge *challenge = challenges->pdata[i];
    g_autoptr (MalletteAttempt) attempt = NULL;
    guint start;

    if (!g_test_thorough () &&
        (g_hash_table_size (goals) == 2 ||
         !g_hash_table_add (goals, (gpointer) mallette_challenge_get_goal (challenge))))
      continue;

    g_test_message ("%s %s", game->id, mallette_challenge_get_id (challenge));
    attempt = open_challenge (challenge);
    start = get_sight ()->n_steps;
    g_assert_cmpint (get_sight ()->side, ==, mallette_attempt_get_seat (attempt));
    assert_fits_a_phone ();

    if (get_page ()->clue.n_targets > 0)
      g_free (mallette_clue_give (&get_page ()->clue, get_stage ()));
    else
      g_test_message ("no hint");
    play_wrong (attempt);
    go ("challenge.again", NULL);
    g_assert_cmpuint (get_sight ()->n_steps, ==, start);
    solve (attempt);
    g_assert_cmpint (get_merit (mallette_solver_get ()->id, challenge), ==, MALLETTE_MERIT_SOLVED);
  }

  assert_no_match_is_kept ();
}

/* The first that takes more than one turn. */
static MalletteChallenge *
find_long_challenge (void)
{
  g_autoptr (GPtrArray) challenges = mallette_challenges_load (testing_get_game ("chess"), NULL);

  for (guint i = 0; i < challenges->len; i++) {
    g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (challenges->pdata[i], NULL);
    g_autoptr (GArray) solutions = mallette_attempt_list_solutions (attempt);
    g_auto (MalletteReply) reply = { 0 };

    if (solutions->len == 1 &&
        mallette_attempt_judge (attempt, g_array_index (solutions, MalletteCandidate, 0).moves, 1,
                                &reply) == MALLETTE_RULING_RIGHT)
      return mallette_challenge_ref (challenges->pdata[i]);
  }

  g_assert_not_reached ();
}

static void
test_help_is_remembered (void)
{
  static const char *const helps[] = { "challenge.hint", "challenge.solution" };
  g_autoptr (MalletteChallenge) challenge = find_long_challenge ();

  for (guint i = 0; i < G_N_ELEMENTS (helps); i++) {
    const char *person = seat_newcomer (helps[i]);
    g_autoptr (MalletteAttempt) attempt = open_challenge (challenge);
    guint start = get_sight ()->n_steps;

    go (helps[i], NULL);
    if (i == 0) {
      g_assert_cmpint (get_stage ()->pointed, !=, 0);
      g_assert_true (shows ("Play from here"));
    } else {
      await_step (start + 3);
    }
    g_assert_cmpint (get_merit (person, challenge), ==,
                     i == 0 ? MALLETTE_MERIT_TRIED : MALLETTE_MERIT_HELPED);

    go ("win.library", NULL);
    mallette_attempt_free (open_challenge (challenge));
    solve (attempt);
    g_assert_cmpint (get_merit (person, challenge), ==, MALLETTE_MERIT_HELPED);
    g_assert_true (shows ("Finished with help"));
  }
}

static MalletteAttempt *
open_by_id (const char *game, const char *id)
{
  g_assert_true (
    gtk_widget_activate_action (GTK_WIDGET (window), "win.challenge", "(ssb)", game, id, FALSE));
  await_question ();

  return mallette_attempt_new (get_page ()->challenge, NULL);
}

static void
play_words (MalletteAttempt *attempt, const char *text)
{
  g_autoptr (MalletteMatch) match = mallette_match_copy (get_page ()->match);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  MalletteCandidate turn = { 0 };

  for (; words[turn.n_turn]; turn.n_turn++) {
    g_assert_true (mallette_rules_read_move (get_sight ()->game->rules,
                                             mallette_match_get_state (match), words[turn.n_turn],
                                             &turn.moves[turn.n_turn]));
    mallette_match_play (match, turn.moves[turn.n_turn]);
  }
  turn.n_moves = turn.n_turn;
  play_turn (attempt, &turn);
}

static void
assert_says (const char *text)
{
  assert_contains (gtk_label_get_text (get_page ()->text), text);
}

static void
move_focus (GtkDirectionType direction)
{
  gtk_widget_child_focus (GTK_WIDGET (mallette_practice_get_view (get_page ()->practice)),
                          direction);
}

static void
click_focus (void)
{
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "clicked");
}

/* The pieces on offer lie over squares, which must not keep the focus. A rook mates here too. */
static void
test_keyboard_promotes (void)
{
  seat_newcomer ("Kim");
  for (int n_downs = 0; n_downs < 2; n_downs++) {
    g_autofree char *position = NULL;

    mallette_attempt_free (open_by_id ("chess", "e95269b1"));
    await_frames ();
    gtk_widget_grab_focus (GTK_WIDGET (get_page ()));
    move_focus (GTK_DIR_DOWN);
    click_focus ();
    move_focus (GTK_DIR_UP);
    click_focus ();
    if (n_downs)
      move_focus (GTK_DIR_DOWN);
    click_focus ();
    g_assert_cmpint (get_page ()->solving, ==, MALLETTE_SOLVING_SOLVED);
    position = get_sight ()->game->rules->write_position (
      mallette_match_get_state (get_page ()->match));
    assert_contains (position, n_downs ? "/3r3K " : "/3q3K ");
  }
}

static void
test_words (void)
{
  g_autoptr (MalletteAttempt) gammon = NULL, chess = NULL, star = NULL;

  seat_newcomer ("Wes");
  gammon = open_by_id ("backgammon", "58ab4879");
  go ("challenge.hint", NULL);
  assert_says ("Play from here: Point 13.");
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (get_page ()->reminder)));
  play_words (gammon, "bar/24 6/2");
  assert_says ("costs 0.54 points a game");
  assert_says ("can hit you: 31, against 13 after the best play.");
  go ("challenge.solution", NULL);
  assert_says ("Wes enters from the bar");

  mallette_attempt_free (open_by_id ("chess", "e95269b1"));
  g_assert_true (shows ("Usual rules"));
  mallette_rulebook_settle (MALLETTE_RULEBOOK_USUAL);
  chess = open_by_id ("chess", "e95269b1");
  mallette_rulebook_settle (MALLETTE_RULEBOOK_BOOKLET);
  g_assert_false (shows ("Usual rules"));
  play_words (chess, "d8c8");
  assert_says ("c8");

  star = open_by_id ("chinese-checkers", "2d1cc35f");
  play_words (star, "h8-h7");
  assert_says ("Steps gained: 1. The best move gains 6.");

  mallette_attempt_free (open_by_id ("skat", "2c4fac83"));
  g_assert_true (shows ("Your card points: 36. You need at least 61."));
}

static void
test_language_keeps_the_page (void)
{
  g_autoptr (MalletteChallenge) challenge = find_long_challenge ();
  const char *person = seat_newcomer ("Lena");
  g_autoptr (MalletteAttempt) attempt = open_challenge (challenge);
  guint n_steps;

  play_right (attempt);
  n_steps = get_sight ()->n_steps;
  g_settings_set_string (mallette_settings_get (), "language", "de");
  g_assert_true (shows ("Weiter so!"));
  g_assert_cmpuint (get_sight ()->n_steps, ==, n_steps);
  assert_fits_a_phone ();

  solve (attempt);
  g_settings_set_string (mallette_settings_get (), "language", "en");
  g_assert_true (shows ("You found it at the first try."));
  g_assert_cmpint (get_merit (person, challenge), ==, MALLETTE_MERIT_PERFECT);
}

static void
test_way_there_and_back (void)
{
  const char *person = seat_newcomer ("Noor");
  g_autoptr (MalletteAttempt) attempt = NULL;

  go ("win.setup", "chess");
  press ("Challenges");
  assert_fits_a_phone ();
  press ("Start");
  await_question ();
  attempt = mallette_attempt_new (get_page ()->challenge, NULL);
  solve (attempt);
  g_assert_true (gtk_widget_is_focus (get_page ()->next_button));
  go ("challenge.next", NULL);
  g_assert_true (shows ("2 / "));

  await_question ();
  go ("challenge.solution", NULL);
  go ("challenge.list", NULL);
  g_assert_true (shows ("1 challenge solved out of "));
  press ("Continue");
  g_assert_true (shows ("3 / "));

  go ("win.back", NULL);
  go ("win.back", NULL);
  g_assert_true (shows ("Who starts"));
  go ("win.person", person);
  await_text ("1 challenge solved out of ");

  seat_newcomer ("Otto");
  press ("All challenges");
  assert_fits_a_phone ();
  g_assert_false (shows ("solved out of "));
  mallette_solver_set (person);
  g_assert_true (shows ("1 challenge solved out of "));
}

static gboolean
card_shows (GtkWidget *card, GDateTime *time)
{
  g_autoptr (MalletteChallenge) challenge = mallette_challenge_of_the_day (
    mallette_store_get_registry (get_store ()), time, NULL);
  g_autoptr (MalletteMatch) match = mallette_challenge_start (challenge, NULL);
  const MalletteSight *sight = mallette_illustration_get_sight (
    MALLETTE_ILLUSTRATION (find_widget (card, MALLETTE_TYPE_ILLUSTRATION)));
  MalletteSight expected;

  mallette_sight_init (&expected, match, mallette_match_get_actor (match), FALSE);

  return sight && g_str_equal (sight->game->id, expected.game->id) &&
         memcmp (&sight->state, &expected.state, sizeof expected.state) == 0;
}

static void
test_daily (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (now, -1);
  g_autoptr (GDateTime) eve = g_date_time_new_local (
    g_date_time_get_year (yesterday), g_date_time_get_month (yesterday),
    g_date_time_get_day_of_month (yesterday), 23, 59, 59.99);
  g_autoptr (MalletteChallenge)
    daily = mallette_challenge_of_the_day (mallette_store_get_registry (get_store ()), now, NULL);
  GtkWidget *card;

  seat_newcomer ("Dana");
  await_frames ();
  card = find_widget (mallette_window_get_page (window), MALLETTE_TYPE_DAILY_CARD);
  mallette_daily_card_show_time (MALLETTE_DAILY_CARD (card), eve);
  g_assert_true (card_shows (card, eve));
  while (!card_shows (card, now))
    g_main_context_iteration (NULL, TRUE);

  press ("Daily challenge");
  g_assert_cmpstr (mallette_challenge_get_id (get_page ()->challenge), ==,
                   mallette_challenge_get_id (daily));
  mallette_progress_note (mallette_solver_get_progress (get_store ()),
                          mallette_solver_make_key (get_page ()->solver, daily),
                          MALLETTE_DEED_SOLVED, mallette_day_of (now), NULL);
  go ("win.back", NULL);
  g_assert_true (shows ("Solved at the first try"));
  seat_newcomer ("Emil");
  g_assert_false (shows ("Solved at the first try"));
}

static void
test_broken_file_is_named (void)
{
  g_autofree char *folder = mallette_paths_get_user_plugin_dir ();
  g_autofree char *path = g_build_filename (folder, "goose.challenges", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "{\n", -1, NULL));
  go ("win.library", NULL);
  go ("win.challenges", "goose");
  g_assert_true (answer ("goose.challenges:1", "Close"));

  /* Nobody is to move at the start of this game. */
  g_assert_true (g_file_set_contents (
    path, "{\"id\": \"a\", \"difficulty\": 1, \"goal\": \"<Win>\", \"right\": {}}", -1, NULL));
  go ("win.challenges", "goose");
  g_assert_true (shows ("<Win>"));
  press ("Start");
  g_assert_true (answer ("Cannot open the challenge", "Close"));
  g_assert_true (MALLETTE_IS_CHALLENGE_LIST (mallette_window_get_page (window)));
  testing_remove_tree (folder);
}

/* One of each family, likewise. */
static void
test_games (void)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));
  g_autoptr (GHashTable) families = g_hash_table_new (g_str_hash, g_str_equal);

  seat_newcomer ("Gus");
  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];

    if (mallette_challenges_count (game->id) > 0 &&
        (g_hash_table_add (families, (gpointer) game->family->id) || g_test_thorough ())) {
      test_game (game);
    }
  }
  g_assert_cmpuint (g_hash_table_size (families), >, 0);
}

/* A test that crossed midnight would see the days' marks wiped. */
static void
make_it_noon (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *zone = g_strdup_printf ("NOON%+d", g_date_time_get_hour (now) - 12);

  g_setenv ("TZ", zone, TRUE);
}

int
main (int argc, char **argv)
{
  int status;

  make_it_noon ();
  driver_start (&argc, &argv, PHONE_WIDTH, 640);
  g_test_add_func ("/solving/games", test_games);
  g_test_add_func ("/solving/help-is-remembered", test_help_is_remembered);
  g_test_add_func ("/solving/keyboard-promotes", test_keyboard_promotes);
  g_test_add_func ("/solving/words", test_words);
  g_test_add_func ("/solving/language-keeps-the-page", test_language_keeps_the_page);
  g_test_add_func ("/solving/way-there-and-back", test_way_there_and_back);
  g_test_add_func ("/solving/daily", test_daily);
  g_test_add_func ("/solving/broken-file-is-named", test_broken_file_is_named);
  status = g_test_run ();

  driver_stop ();

  return status;
}
