/* Takes every game's lesson in the real window, clicking only where it says to. */

#include "driver.h"
#include "kit/mallette-dice.h"
#include "kit/stage/mallette-stage-hint.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/setup/mallette-rulebook.h"
#include "shell/table/mallette-course.h"
#include "shell/table/mallette-lesson-bar.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 720
#define MOST_CLICKS 12
#define MOST_BAR_HEIGHT 200
#define INTERLUDE "Watch what happens…"

static GtkWidget *
get_bar (void)
{
  return find_widget (GTK_WIDGET (window), MALLETTE_TYPE_LESSON_BAR);
}

static const char *
get_text (void)
{
  return mallette_lesson_bar_get_text (MALLETTE_LESSON_BAR (get_bar ()));
}

static guint
count_steps (void)
{
  return mallette_match_get_n_steps (mallette_table_get_match (get_table ()));
}

static void
start (const char *id)
{
  mallette_window_start_lesson (window, testing_get_game (id));
  while (gtk_widget_get_width (GTK_WIDGET (get_view ())) == 0)
    g_main_context_iteration (NULL, TRUE);
}

/* A page that is only to be read has put the keyboard on its button. */
static void
press_focus (void)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  g_assert_true (gtk_widget_is_ancestor (focus, get_bar ()));
  g_assert_true (gtk_widget_has_css_class (focus, "suggested-action"));
  g_signal_emit_by_name (focus, "clicked");
}

static void
go_back (void)
{
  GtkWidget *button = find_widget (get_bar (), GTK_TYPE_BUTTON);

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

/* Follows the pointer until a step is made. */
static void
click_as_shown (void)
{
  MalletteStage *stage = mallette_view_get_stage (get_view ());
  guint n_steps = count_steps ();

  for (int i = 0; count_steps () == n_steps; i++) {
    const MalletteSpot *spot = mallette_stage_find_next_click (stage);

    g_assert_cmpint (i, <, MOST_CLICKS);
    g_assert_nonnull (spot);
    type_target (spot->target.id);
  }
}

/* Once the learner has acted, and another seat moves, the text has gone. */
static void
check_sight (MallettePlace *place, const MalletteSight *sight, gboolean *has_left)
{
  if (sight->change == MALLETTE_CHANGE_STEP && sight->step.actor > 0 &&
      gtk_widget_get_visible (get_bar ())) {
    g_assert_cmpstr (get_text (), ==, INTERLUDE);
    g_assert_cmpint (mallette_view_get_stage (get_view ())->pointed, ==, 0);
  }
  *has_left |= sight->change == MALLETTE_CHANGE_STEP && sight->active > 0;
}

static void
take_page (const MalletteCoursePage *page, guint end)
{
  MallettePlace *place = mallette_table_get_place (get_table ());
  gboolean has_left = FALSE;
  gulong handler = g_signal_connect (place, "sight", G_CALLBACK (check_sight), &has_left);

  wait_for_person ();
  g_assert_true (g_str_has_prefix (get_text (), page->text));
  g_assert_cmpuint (count_steps (), ==, page->first_step);
  if (page->target)
    g_assert_nonnull (
      mallette_stage_find_spot (mallette_view_get_stage (get_view ()), page->target));

  if (page->kind != MALLETTE_COURSE_ACT)
    press_focus ();

  while (wait_for_person (), count_steps () < end) {
    /* A turn that comes after another seat's needs a text of its own. */
    if (has_left || page->kind != MALLETTE_COURSE_ACT)
      g_error ("Step %u is asked for under an old text: %s", count_steps (), page->text);
    click_as_shown ();
  }
  g_signal_handler_disconnect (place, handler);
}

static void
take_lesson (const MalletteGame *game)
{
  MalletteSetup chosen = mallette_rulebook_get_setup (game);
  g_autoptr (GArray) course = mallette_course_new (game, &chosen);
  const MalletteCoursePage *pages = (const MalletteCoursePage *) course->data;
  guint last = course->len - 1, n_acts = 0;
  int width;

  start (game->id);
  gtk_widget_measure (GTK_WIDGET (get_table ()), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (get_bar ()), <=, MOST_BAR_HEIGHT);

  for (guint i = 0; i < last; i++) {
    take_page (&pages[i], pages[i + 1].first_step);
    n_acts += pages[i].kind == MALLETTE_COURSE_ACT;
  }
  g_assert_cmpuint (n_acts, >, 0);

  go_back ();
  take_page (&pages[last - 1], pages[last].first_step);

  g_assert_cmpstr (pages[last].moves, ==, "");
  take_page (&pages[last], 0);
  g_assert_false (gtk_widget_get_visible (get_bar ()));
  g_assert_cmpint (get_phase (), !=, MALLETTE_PHASE_SCRIPT_DONE);
  g_assert_null (mallette_stage_find_next_click (mallette_view_get_stage (get_view ())));
}

static void
test_opens_with_the_goal (void)
{
  start ("tower");
  g_assert_true (shows (mallette_section_get_title (MALLETTE_SECTION_GOAL)));
  g_assert_false (gtk_widget_is_sensitive (find_widget (get_bar (), GTK_TYPE_BUTTON)));
  press ("Next");
  g_assert_true (shows ("Step 1 of 3"));
}

static void
test_other_moves_are_refused (void)
{
  start ("morris");
  press ("Next");
  play_word ("place:g7");
  g_assert_cmpuint (count_steps (), ==, 0);
}

static void
test_dice_are_kept_by_the_learner (void)
{
  MalletteStage *stage;

  start ("yam");
  stage = mallette_view_get_stage (get_view ());
  press ("Next");
  wait_for_person ();
  click_as_shown ();
  wait_for_person ();

  for (int i = 0; i < 2; i++) {
    const MalletteTarget *die = &mallette_stage_find_next_click (stage)->target;

    g_assert_cmpuint (die->mask, !=, 0);
    g_assert_false (mallette_stage_is_switched_on (stage, die));
    type_target (die->id);
  }
  g_assert_cmpuint (mallette_stage_find_next_click (stage)->target.mask, ==, 0);
}

static void
test_throws_wait_for_the_learner (void)
{
  g_settings_set_boolean (mallette_settings_get (), "auto-throw", TRUE);
  start ("goose");
  press ("Next");
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_THROW);
  g_assert_cmpuint (count_steps (), ==, 0);
  g_assert_cmpint (
    mallette_stage_find_next_click (mallette_view_get_stage (get_view ()))->target.id, ==,
    MALLETTE_TARGET_CUP);
  g_settings_reset (mallette_settings_get (), "auto-throw");
}

static void
take_lesson_by (const MalletteGame *game, MalletteRulebook rulebook)
{
  const MalletteSetup *setup;

  mallette_rulebook_settle (rulebook);
  take_lesson (game);
  setup = mallette_match_get_setup (mallette_table_get_match (get_table ()));
  g_assert_true (mallette_rulebook_find_option (game) < 0 ||
                 mallette_rulebook_of_setup (game, setup) == rulebook);
}

/* The suite replays both sets of rules. To click through the booklet's too, give "-m thorough". */
static void
test_lesson (const MalletteGame *game)
{
  take_lesson_by (game, MALLETTE_RULEBOOK_USUAL);
  if (g_test_thorough () && mallette_rulebook_find_option (game) >= 0)
    take_lesson_by (game, MALLETTE_RULEBOOK_BOOKLET);
}

static void
test_learning_asks_for_the_rules (void)
{
  g_settings_reset (mallette_settings_get (), "club-rules");
  mallette_window_show_setup (window, testing_get_game ("war"));
  press ("Learn");
  await_frames ();
  g_assert_true (answer ("This box has its own booklet", "Usual rules"));
  await_text ("Take all");
  g_assert_false (shows ("other rules"));
  press ("Next");
  wait_for_person ();
  click_as_shown ();
  wait_for_person ();
  await_text ("An ace! It beats everything");

  mallette_lineup_forget_rules ();
  mallette_rulebook_settle (MALLETTE_RULEBOOK_BOOKLET);
}

static void
test_scripted_win_is_no_result (void)
{
  g_autoptr (GArray) before = mallette_store_list_history (get_store (), NULL);
  g_autoptr (GArray) after = NULL;

  take_lesson (testing_get_game ("lost-knight"));
  g_assert_true (mallette_match_is_finished (mallette_table_get_match (get_table ())));
  mallette_window_show_library (window);

  g_assert_true (mallette_store_flush (get_store ()));
  after = mallette_store_list_history (get_store (), NULL);
  g_assert_cmpuint (after->len, ==, before->len);
}

static void
test_survives_a_change_of_language (void)
{
  const MalletteGame *game = testing_get_game ("morris");

  start ("morris");
  press ("Next");
  wait_for_person ();
  click_as_shown ();
  wait_for_person ();

  g_settings_set_string (mallette_settings_get (), "language", "fr");
  await_text (game->lesson->stops[1].text);
  wait_for_person ();
  click_as_shown ();
  wait_for_person ();
  await_text (game->lesson->stops[2].text);
  g_settings_set_string (mallette_settings_get (), "language", "en");
  await_text ("Step 3 of");
}

int
main (int argc, char **argv)
{
  int status;

  driver_start (&argc, &argv, PHONE_WIDTH, PHONE_HEIGHT);

  g_test_add_func ("/lessons/opens-with-the-goal", test_opens_with_the_goal);
  g_test_add_func ("/lessons/other-moves-are-refused", test_other_moves_are_refused);
  g_test_add_func ("/lessons/dice-are-kept-by-the-learner", test_dice_are_kept_by_the_learner);
  g_test_add_func ("/lessons/throws-wait-for-the-learner", test_throws_wait_for_the_learner);
  g_test_add_func ("/lessons/learning-asks-for-the-rules", test_learning_asks_for_the_rules);
  g_test_add_func ("/lessons/survives-a-change-of-language", test_survives_a_change_of_language);
  g_test_add_func ("/lessons/scripted-win-is-no-result", test_scripted_win_is_no_result);
  testing_add_for_games ("taken", test_lesson);
  status = g_test_run ();

  driver_stop ();

  return status;
}
