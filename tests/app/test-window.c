/* Drives the application from inside: every game's table, and what the shell does round them. */

#include "core/mallette-language.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-table.h"
#include "shell/mallette-window.h"
#include "testing.h"

/* How far each game is played; the registry-wide suites go to the end without a window. */
#define DECISIONS 6
#define PHONE_WIDTH 360
/* Only a failure is meant to reach this. */
#define PATIENCE_US (120 * G_USEC_PER_SEC)

static MalletteWindow *window;

static MalletteTable *
get_table (void)
{
  return MALLETTE_TABLE (mallette_window_get_page (window));
}

static MallettePhase
get_phase (void)
{
  return mallette_referee_get_phase (mallette_table_get_referee (get_table ()));
}

static MalletteView *
get_view (void)
{
  return mallette_referee_get_view (mallette_table_get_referee (get_table ()));
}

static void
drain (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

/* Runs until a person is wanted, skipping what is shown as an impatient one would. */
static MallettePhase
wait_for_person (void)
{
  MallettePhase phase;

  while ((phase = get_phase ()) == MALLETTE_PHASE_SHOWING || phase == MALLETTE_PHASE_WAITING ||
         phase == MALLETTE_PHASE_THINKING) {
    g_main_context_iteration (NULL, phase != MALLETTE_PHASE_SHOWING);
    if (get_phase () == MALLETTE_PHASE_SHOWING) {
      mallette_view_activate_target (get_view (), 0);
      g_main_context_iteration (NULL, FALSE);
      g_main_context_iteration (NULL, FALSE);
    }
  }

  return phase;
}

static void
perform (const MalletteGesture *offered)
{
  MalletteStage *stage = mallette_view_get_stage (get_view ());
  MalletteGesture gesture = *offered;

  if (gesture.n_moves == 1 && gesture.targets[0] != MALLETTE_TARGET_CONTINUE) {
    mallette_stage_show_hint (stage, gesture.moves[0]);
    gesture = stage->hint;
  }

  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && gesture.targets[i]; i++)
    mallette_view_activate_target (get_view (), gesture.targets[i]);
}

static void
play_word (const char *word)
{
  MalletteMatch *match = mallette_table_get_match (get_table ());
  MalletteGesture gesture = { .n_moves = 1 };

  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_MOVE);
  g_assert_true (mallette_rules_read_move (mallette_match_get_game (match)->rules,
                                           mallette_match_get_state (match), word, gesture.moves));
  perform (&gesture);
}

static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);

  return found;
}

static gboolean
shows (const char *text)
{
  drain ();

  return find_label (GTK_WIDGET (window), text) != NULL;
}

/* Some words only show after a frame or an animation. */
static void
await_text (const char *text)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_US;

  while (!shows (text)) {
    if (g_get_monotonic_time () > deadline)
      g_error ("The window never showed: %s", text);
    g_usleep (1000);
  }
}

static void
press (const char *label)
{
  await_text (label);
  g_signal_emit_by_name (
    gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), label), GTK_TYPE_BUTTON), "clicked");
}

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_table ()), action, NULL));
}

static MalletteMatch *
sit_down (MalletteMatch *match, guint people)
{
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL,
                             people >> seat & 1 ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_RANDOM);
  mallette_match_get_facts (match)->seed = 1;
  mallette_window_show_match (window, match, NULL);
  mallette_match_unref (match);

  /* Until the page is laid out, it does not know that it is narrow. */
  while (gtk_widget_get_width (GTK_WIDGET (get_table ())) == 0)
    g_main_context_iteration (NULL, TRUE);

  return match;
}

static void
assert_fits_a_phone (void)
{
  int width;

  gtk_widget_measure (mallette_window_get_page (window), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

static void
test_table (const MalletteGame *game)
{
  MalletteMatch *match = sit_down (testing_match (game->id, 0), 1);
  MalletteRandom random = mallette_random_new (1, 0);

  for (int i = 0; i < DECISIONS && wait_for_person () != MALLETTE_PHASE_OVER; i++) {
    GArray *gestures = mallette_view_get_stage (get_view ())->picture->gestures;

    g_assert_cmpuint (gestures->len, >, 0);
    perform (
      &g_array_index (gestures, MalletteGesture, mallette_random_below (&random, gestures->len)));
  }
  g_assert_cmpuint (mallette_match_get_n_steps (match), >, 0);

  if (mallette_match_can_undo (match)) {
    guint n_steps = mallette_match_get_n_steps (match);

    mallette_referee_undo (mallette_table_get_referee (get_table ()));
    g_assert_cmpuint (mallette_match_get_n_steps (match), <, n_steps);
  }

  assert_fits_a_phone ();

  mallette_window_show_setup (window, game);
  assert_fits_a_phone ();
  await_text (mallette_game_translate (game, game->summary));
}

static void
test_language_changes_in_mid_game (void)
{
  MalletteMatch *match = sit_down (testing_match ("morris", 0), 3);

  play_word ("place:a1");
  wait_for_person ();
  await_text ("Player 1 places a man on a1.");

  g_settings_set_string (mallette_settings_get (), "language", "fr");
  await_text ("Joueur 1 pose un pion en a1.");
  g_assert_false (shows ("Player"));
  activate ("table.rules");
  await_text ("But du jeu");
  play_word ("place:d2");
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);

  mallette_window_show_library (window);
  await_text ("Parties en cours");
  g_settings_set_string (mallette_settings_get (), "language", "en");
  await_text ("Games in Progress");
}

static void
test_curtain_hides_each_hand (void)
{
  MalletteReferee *referee;

  sit_down (testing_match ("mau-mau", 2), 3);
  referee = mallette_table_get_referee (get_table ());

  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  g_assert_cmpint (mallette_referee_get_viewer (referee), ==, MALLETTE_NOBODY);
  await_text ("Pass the computer to Player 1");
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (get_view ())));

  press ("Show My Hand");
  while (wait_for_person () == MALLETTE_PHASE_MOVE) {
    g_assert_cmpint (mallette_referee_get_viewer (referee), ==, 0);
    perform (&g_array_index (mallette_view_get_stage (get_view ())->picture->gestures,
                             MalletteGesture, 0));
  }
  await_text ("Pass the computer to Player 2");
}

static void
test_names_stay_text (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("mau-mau", 2);

  mallette_match_set_seat (match, 0, "<b>&\"%s", MALLETTE_LEVEL_HUMAN);
  mallette_window_show_match (window, match, NULL);
  wait_for_person ();
  await_text ("to <b>&\"%s");

  mallette_referee_resign (mallette_table_get_referee (get_table ()), 1);
  await_text ("<b>&\"%s wins!");
}

static void
test_race_without_a_timer_waits (void)
{
  MalletteMatch *match = sit_down (
    testing_match ("enclosure", .moves = "A1 lay:Ac3 B1 lay:Bd3 G1 pass"), 1);

  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_RACE);
  press ("Knock (S)");
  play_word ("lay:Gc4");
  g_assert_cmpint (testing_score (match, 0), ==, 6);
}

static void
test_hint_marks_the_game (void)
{
  MalletteMatch *match = sit_down (
    testing_match ("morris", .moves = "place:a1 place:b2 place:d1 place:d2 place:g1"), 1);

  wait_for_person ();
  activate ("table.hint");
  while (!mallette_view_get_stage (get_view ())->hint.targets[0])
    g_main_context_iteration (NULL, TRUE);

  await_text ("will miss the most");
  g_assert_true (mallette_match_get_facts (match)->assisted);
}

static void
test_clock_runs_out (void)
{
  MalletteMatch *match = testing_match ("morris", .moves = "place:a1");

  mallette_match_get_facts (match)->clock_ms = mallette_match_get_seat (match, 1)->clock_ms = 1;
  sit_down (match, 3);
  while (get_phase () != MALLETTE_PHASE_OVER)
    g_main_context_iteration (NULL, TRUE);

  await_text ("Player 2 ran out of time.");
}

static void
test_lesson_leads_to_free_play (void)
{
  mallette_window_start_lesson (window, testing_get_game ("morris"));
  play_word ("place:g7");
  g_assert_cmpuint (mallette_match_get_n_steps (mallette_table_get_match (get_table ())), ==, 0);

  while (wait_for_person () == MALLETTE_PHASE_MOVE)
    perform (&mallette_view_get_stage (get_view ())->hint);

  press ("My Turn!");
  play_word ("place:g7");
  g_assert_cmpuint (mallette_match_get_n_steps (mallette_table_get_match (get_table ())), ==, 10);
}

static void
test_match_resumes (void)
{
  g_autofree char *name = NULL;

  sit_down (testing_match ("morris", 0), 3);
  play_word ("place:d6");
  name = g_settings_get_string (mallette_settings_get (), "open-match");
  mallette_window_show_library (window);
  mallette_window_resume (window, name);

  await_text ("Player 1 places a man on d6.");
}

static void
test_real_dice_are_entered (void)
{
  MalletteMatch *match = testing_match ("goose", 2);

  mallette_match_get_facts (match)->real_dice = TRUE;
  sit_down (match, 3);
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_REAL_DIE);
  mallette_view_activate_target (get_view (), MALLETTE_TARGET_FACE (6));
  g_assert_cmpint (testing_score (match, 0), ==, 12);

  activate ("table.dice");
  await_text ("1 die thrown.");
}

static void
test_review_plays_on_from_a_mistake (void)
{
  MalletteMatch *match = sit_down (
    testing_match ("morris", .moves = "place:d2 place:d6 place:b2 place:a7"), 3);

  mallette_referee_resign (mallette_table_get_referee (get_table ()), 1);
  activate ("table.review");
  await_text ("Turning Points");

  await_text ("of winning chances lost");
  mallette_referee_show_alternative (mallette_table_get_referee (get_table ()), 3,
                                     mallette_match_get_step (match, 3).move);
  play_word ("place:f2");
  g_assert_false (mallette_match_is_finished (match));
  g_assert_true (mallette_match_get_facts (match)->assisted);
}

static void
test_evening_keeps_its_scores (void)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.evening", NULL));
  press ("Start the Evening");
  await_text ("To be played");
  g_signal_emit_by_name (
    gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), "To be played"), ADW_TYPE_ACTION_ROW),
    "activated");

  mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, 0);
  press ("Games Evening");
  await_text ("Player 2 wins!");
  await_text ("2 points");

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.records", NULL));
  await_text ("1 win out of 1.");
}

static void
prepare_settings (GSettings *settings)
{
  g_settings_set_string (settings, "language", "en");
  g_settings_set_string (settings, "speed", "instant");
  g_settings_set_string (settings, "race", "off");
  g_settings_set_boolean (settings, "sound", FALSE);
  g_settings_set (settings, "window", "(iib)", PHONE_WIDTH, 500, FALSE);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_autoptr (MalletteApplication) application = NULL;
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  testing_init (&argc, &argv);
  prepare_settings (mallette_settings_get ());

  application = mallette_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  g_application_activate (G_APPLICATION (application));
  window = MALLETTE_WINDOW (gtk_application_get_windows (GTK_APPLICATION (application))->data);

  g_test_add_func ("/window/language-changes-in-mid-game", test_language_changes_in_mid_game);
  g_test_add_func ("/window/curtain-hides-each-hand", test_curtain_hides_each_hand);
  g_test_add_func ("/window/names-stay-text", test_names_stay_text);
  g_test_add_func ("/window/race-without-a-timer-waits", test_race_without_a_timer_waits);
  g_test_add_func ("/window/hint-marks-the-game", test_hint_marks_the_game);
  g_test_add_func ("/window/clock-runs-out", test_clock_runs_out);
  g_test_add_func ("/window/lesson-leads-to-free-play", test_lesson_leads_to_free_play);
  g_test_add_func ("/window/match-resumes", test_match_resumes);
  g_test_add_func ("/window/real-dice-are-entered", test_real_dice_are_entered);
  g_test_add_func ("/window/review-plays-on-from-a-mistake", test_review_plays_on_from_a_mistake);
  g_test_add_func ("/window/evening-keeps-its-scores", test_evening_keeps_its_scores);
  testing_add_for_games ("table", test_table);
  status = g_test_run ();

  gtk_window_close (GTK_WINDOW (window));
  drain ();
  mallette_store_flush (mallette_get_store ());
  testing_remove_tree (home);

  return status;
}
