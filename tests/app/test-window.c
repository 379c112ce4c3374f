/* Drives the application from inside: every game's table, and what the shell does round them. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "core/mallette-language.h"
#include "driver.h"
#include "shell/study/review/mallette-drill.h"

/* How far each game is played; the registry-wide suites go to the end without a window. */
#define DECISIONS 6
#define PHONE_WIDTH 360
#define THINKING_US 5000

static void
assert_fits_a_phone (void)
{
  int width;

  gtk_widget_measure (mallette_window_get_page (window), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

static void
assert_is_saved (MalletteMatch *match)
{
  g_autofree char *name = g_settings_get_string (mallette_settings_get (), "open-match");
  g_autofree char *path = mallette_match_is_finished (match)
                            ? mallette_store_get_history_path (get_store (), name)
                            : mallette_store_get_path (get_store (), name);
  g_autoptr (MalletteMatch) saved = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (mallette_store_flush (get_store ()));
  saved = mallette_save_read (testing_get_registry (), path, &error);
  g_assert_no_error (error);

  g_assert_cmpstr (mallette_match_get_game (saved)->id, ==, mallette_match_get_game (match)->id);
  g_assert_cmpuint (mallette_match_get_n_steps (saved), ==, mallette_match_get_n_steps (match));
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++)
    g_assert_cmpint (mallette_match_get_step (saved, i).move, ==,
                     mallette_match_get_step (match, i).move);
}

static void
test_table (const MalletteGame *game)
{
  MalletteMatch *match = sit_down (testing_match (game->id, 0), 1);
  MalletteRandom random = mallette_random_new (1, 0);

  for (int i = 0; i < DECISIONS && wait_for_person () != MALLETTE_PHASE_OVER; i++) {
    GArray *gestures = mallette_view_get_stage (get_view ())->picture->gestures;
    const MalletteGesture *gesture;

    g_assert_cmpuint (gestures->len, >, 0);
    /* Those of several moves are for dragging. */
    do
      gesture = &g_array_index (gestures, MalletteGesture,
                                mallette_random_below (&random, gestures->len));
    while (gesture->n_moves > 1);
    perform (gesture);

    /* A claim waits a moment for one that would tie with it. */
    while (get_phase () == MALLETTE_PHASE_RACE && game->rules->tie)
      g_main_context_iteration (NULL, TRUE);
  }
  g_assert_cmpuint (mallette_match_get_n_steps (match), >, 0);

  assert_is_saved (match);

  if (mallette_referee_can_undo (mallette_table_get_referee (get_table ()))) {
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
  await_text ("Games in progress");
}

static void
test_curtain_hides_each_hand (void)
{
  MalletteMatch *match = sit_down (testing_match ("mau-mau", 2), 3);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MallettePlace *place = mallette_table_get_place (get_table ());
  MalletteState seen;

  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  g_assert_cmpint (mallette_place_get_sight (place)->viewer, ==, MALLETTE_NOBODY);
  await_text ("Pass the computer to Player 1");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (get_view ())));

  press ("Show my hand");
  while (wait_for_person () == MALLETTE_PHASE_MOVE) {
    g_assert_cmpint (mallette_place_get_sight (place)->viewer, ==, 0);
    perform (&g_array_index (mallette_view_get_stage (get_view ())->picture->gestures,
                             MalletteGesture, 0));
  }
  await_text ("Pass the computer to Player 2");

  /* One Enter too many, F2 and an undo all meet a table that knows no hand. */
  g_assert_false (GTK_IS_BUTTON (gtk_root_get_focus (GTK_ROOT (window))));
  activate ("table.read");
  g_assert_cmpint (mallette_place_get_sight (place)->viewer, ==, MALLETTE_NOBODY);
  activate ("table.undo");
  await_text ("Pass the computer to Player 1");
  mallette_rules_observe (rules, mallette_match_get_state (match), MALLETTE_NOBODY, &seen);
  g_assert_cmpmem (mallette_view_get_stage (get_view ())->state, rules->state_size, &seen,
                   rules->state_size);
}

static void
test_rematch_keeps_each_name (void)
{
  MalletteMatch *match;

  g_settings_reset (mallette_settings_get (), "people");
  sit_down (testing_match ("mau-mau", 2), 3);
  activate ("table.rematch");
  match = mallette_table_get_match (get_table ());
  g_assert_cmpstr (mallette_match_get_seat (match, 0)->name, ==, "Player 2");
  g_assert_cmpstr (mallette_match_get_seat (match, 1)->name, ==, "Player 1");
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

  await_text ("can no longer close the mill");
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
  assert_is_saved (match);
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
test_analysis_follows_and_plays (void)
{
  MalletteMatch *match = sit_down (testing_match ("chess", .moves = "f2f3 e7e5 g2g4"), 3);
  GtkWidget *row;

  activate ("table.analyse");
  await_text ("#−1");
  g_assert_true (mallette_match_get_facts (match)->assisted);
  g_assert_cmpint (mallette_view_get_stage (get_view ())->n_arrows[MALLETTE_ARROWS_ANALYSIS], ==,
                   1);

  row = gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), "#−1"), GTK_TYPE_LIST_BOX_ROW);
  g_signal_emit_by_name (gtk_widget_get_parent (row), "row-activated", row);
  await_text ("go back to analyse");
  g_assert_true (mallette_match_is_finished (match));

  mallette_referee_seek (mallette_table_get_referee (get_table ()), 3);
  await_text ("#−1");
  activate ("table.analyse");
  g_assert_cmpint (mallette_view_get_stage (get_view ())->n_arrows[MALLETTE_ARROWS_ANALYSIS], ==,
                   0);
}

static void
test_drill_judges_a_new_attempt (void)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "chess", .position = "6k1/5ppp/8/8/8/7n/7r/R3K3 w - - 0 1", .moves = "a1a8");
  g_autoptr (GArray) mistakes = g_array_new (FALSE, TRUE, sizeof (MalletteVerdict));
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 0, 5000 };
  MalletteGesture mate = { .moves = { mallette_match_get_step (match, 0).move }, 1 },
                  poor = { .n_moves = 1 };
  MalletteVerdict verdict = { .better = { { mate.moves[0] }, 1, 1 } };
  GtkWidget *dialog = adw_window_new (), *drill;

  mallette_match_seek (match, 0);
  g_assert_true (mallette_match_read_word (match, "a1a2", poor.moves, NULL));
  verdict.played = (MalletteCandidate){ { poor.moves[0] }, 1, 1 };
  g_array_append_val (mistakes, verdict);

  for (int i = 0; i < 2; i++) {
    drill = mallette_drill_new (match, &judge, mistakes, 0);
    adw_window_set_content (ADW_WINDOW (dialog), drill);
    gtk_window_present (GTK_WINDOW (dialog));
    g_assert_null (find_label (drill, "Ra8"));
    g_signal_emit_by_name (find_widget (drill, MALLETTE_TYPE_VIEW), "chosen", i ? &mate : &poor);
    while (find_label (drill, "judging"))
      g_main_context_iteration (NULL, TRUE);
    g_assert_nonnull (find_label (drill, i ? "nothing better" : "(loss: "));
  }
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
test_review_plays_on_from_a_mistake (void)
{
  MalletteMatch *match = sit_down (
    testing_match ("morris", .moves = "place:d2 place:d6 place:b2 place:a7"), 3);

  mallette_referee_resign (mallette_table_get_referee (get_table ()), 1);
  activate ("table.review");
  await_text ("Turning points");

  await_text ("% of winning chances");
  mallette_place_try_alternative (
    mallette_table_get_place (get_table ()), 3,
    &(MalletteCandidate){ { mallette_match_get_step (match, 3).move }, 1, 1 });
  play_word ("place:f2");
  await_text ("does not change the game");
  g_assert_true (mallette_match_is_finished (match));
  g_assert_false (mallette_match_get_facts (match)->assisted);

  press ("Back to the game");
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 3);
  g_assert_cmpuint (mallette_match_get_length (match), ==, 4);
  g_assert_false (shows ("does not change the game"));
}

static void
test_evening_keeps_its_scores (void)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.evening", NULL));
  press ("Start the evening");
  play_next_game ("First game");

  mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, 1);
  gtk_widget_activate_action (GTK_WIDGET (get_table ()), "table.rematch", NULL);
  g_assert_true (mallette_match_is_finished (mallette_table_get_match (get_table ())));
  press ("Games evening");
  await_text ("Player 1 wins!");
  await_text ("2 points");
  g_settings_reset (mallette_settings_get (), "people");
}

static void
assert_arrow_leads_to (GtkDirectionType direction, const char *name)
{
  MalletteStage *stage = mallette_view_get_stage (get_view ());
  int id;

  gtk_widget_child_focus (GTK_WIDGET (window), direction);
  id = mallette_control_get_target (gtk_root_get_focus (GTK_ROOT (window)));
  assert_contains (mallette_stage_find_spot (stage, id)->name, name);
}

static void
test_arrows_follow_the_board (void)
{
  sit_down (testing_match ("morris", 0), 3);
  wait_for_person ();

  play_word ("place:a1");
  wait_for_person ();

  assert_arrow_leads_to (GTK_DIR_RIGHT, "d1");
  assert_arrow_leads_to (GTK_DIR_UP, "d2");
  assert_arrow_leads_to (GTK_DIR_RIGHT, "f2");
  assert_arrow_leads_to (GTK_DIR_UP, "f4");
}

static void
test_save_of_a_missing_game_is_kept (void)
{
  g_autofree char *path = mallette_store_get_path (get_store (), "go_1.mallette");
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "{\"format\": 1, \"game\": \"go\"}", -1, NULL));
  mallette_window_show_library (window);
  await_text ("no longer installed");
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_play_goes_on_when_saving_fails (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "mallette", "saves", NULL);

  /* A file where the folder should be stops even root. */
  sit_down (testing_match ("morris", 0), 3);
  mallette_store_flush (get_store ());
  testing_remove_tree (folder);
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));

  play_word ("place:a1");
  await_text ("could not be saved");
  play_word ("place:d1");

  g_remove (folder);
  g_assert_true (mallette_store_flush (get_store ()));
  g_assert_false (shows ("could not be saved"));
}

static guint
count_saved_steps (void)
{
  g_autofree char *name = g_settings_get_string (mallette_settings_get (), "open-match");
  g_autofree char *path = mallette_store_get_path (get_store (), name);
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_save_read (testing_get_registry (), path, &error);

  g_assert_no_error (error);

  return mallette_match_get_n_steps (match);
}

static gboolean
asks_before_quitting (void)
{
  gtk_window_close (GTK_WINDOW (window));

  return answer ("Quit without saving?", "Stay");
}

/* A limit on the size of files cuts a write short, as a full disk does. The test's own output may
 * be a file, so nothing is asserted under the limit. */
static void
test_full_disk_keeps_the_last_save (void)
{
  struct rlimit usual, full;
  gboolean is_saved, asks;

  sit_down (testing_match ("morris", 0), 3);
  play_word ("place:a1");
  wait_for_person ();
  g_assert_true (mallette_store_flush (get_store ()));

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  full = (struct rlimit){ 50, usual.rlim_max };
  setrlimit (RLIMIT_FSIZE, &full);
  play_word ("place:d1");
  is_saved = mallette_store_flush (get_store ());
  asks = asks_before_quitting ();
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (is_saved);
  g_assert_true (asks);
  g_assert_cmpuint (count_saved_steps (), ==, 1);
  await_text ("could not be saved");

  /* It tries again by itself. */
  while (shows ("could not be saved"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_saved_steps (), ==, 2);
}

/* Gives the computer's threads every chance to touch what is gone. */
static void
test_thought_is_interrupted (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, 0);
  MalletteRandom random = mallette_random_new (1, 0);

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, MALLETTE_LEVEL_EXPERT);
  while (mallette_match_get_actor (match) == MALLETTE_CHANCE ||
         mallette_match_get_actor (match) == MALLETTE_OPEN)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  if (mallette_match_get_actor (match) == MALLETTE_NOBODY)
    return;

  mallette_window_show_match (window, match, NULL);
  g_assert_cmpint (get_phase (), ==, MALLETTE_PHASE_THINKING);
  g_usleep (THINKING_US);
  mallette_referee_seek (mallette_table_get_referee (get_table ()), 0);
  activate ("table.rematch");
  g_assert_true (mallette_table_get_match (get_table ()) != match);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 0);
}

static void
test_luck_offers_no_levels (void)
{
  mallette_window_show_setup (window, testing_get_game ("poker-dice"));
  await_text ("Computer");
  g_assert_false (shows ("At my level"));

  g_settings_set_boolean (mallette_settings_get (), "club-rules", TRUE);
  mallette_window_show_setup (window, testing_get_game ("poker-dice"));
  await_text ("At my level");
  g_settings_set_boolean (mallette_settings_get (), "club-rules", FALSE);
}

static void
test_pages_fit_a_phone (void)
{
  for (const MalletteLanguage *language = mallette_languages; language->code; language++) {
    g_settings_set_string (mallette_settings_get (), "language", language->code);
    for (const char *const *page =
           (const char *[]){ "win.evening", "win.results", "win.library", NULL };
         *page; page++) {
      g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), *page, NULL));
      assert_fits_a_phone ();
    }
  }

  /* The longest language stays for the tables that follow. */
  g_settings_set_string (mallette_settings_get (), "language", "de");
}

int
main (int argc, char **argv)
{
  int status;

  driver_start (&argc, &argv, PHONE_WIDTH, 500);

  g_test_add_func ("/window/language-changes-in-mid-game", test_language_changes_in_mid_game);
  g_test_add_func ("/window/curtain-hides-each-hand", test_curtain_hides_each_hand);
  g_test_add_func ("/window/rematch-keeps-each-name", test_rematch_keeps_each_name);
  g_test_add_func ("/window/names-stay-text", test_names_stay_text);
  g_test_add_func ("/window/race-without-a-timer-waits", test_race_without_a_timer_waits);
  g_test_add_func ("/window/hint-marks-the-game", test_hint_marks_the_game);
  g_test_add_func ("/window/clock-runs-out", test_clock_runs_out);
  g_test_add_func ("/window/match-resumes", test_match_resumes);
  g_test_add_func ("/window/real-dice-are-entered", test_real_dice_are_entered);
  g_test_add_func ("/window/analysis-follows-and-plays", test_analysis_follows_and_plays);
  g_test_add_func ("/window/drill-judges-a-new-attempt", test_drill_judges_a_new_attempt);
  g_test_add_func ("/window/review-plays-on-from-a-mistake", test_review_plays_on_from_a_mistake);
  g_test_add_func ("/window/evening-keeps-its-scores", test_evening_keeps_its_scores);
  g_test_add_func ("/window/arrows-follow-the-board", test_arrows_follow_the_board);
  g_test_add_func ("/window/save-of-a-missing-game-is-kept", test_save_of_a_missing_game_is_kept);
  g_test_add_func ("/window/play-goes-on-when-saving-fails", test_play_goes_on_when_saving_fails);
  g_test_add_func ("/window/full-disk-keeps-the-last-save", test_full_disk_keeps_the_last_save);
  g_test_add_func ("/window/luck-offers-no-levels", test_luck_offers_no_levels);
  g_test_add_func ("/window/pages-fit-a-phone", test_pages_fit_a_phone);
  testing_add_for_games ("table", test_table);
  testing_add_for_games ("thought-is-interrupted", test_thought_is_interrupted);
  status = g_test_run ();

  driver_stop ();

  return status;
}
