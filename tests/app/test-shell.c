/* The pages round the table, in the real window: nothing is lost, and no file can freeze them. */

#include <glib/gstdio.h>

#include "driver.h"
#include "shell/mallette-window-files.h"
#include "shell/people/mallette-person-editor.h"
#include "shell/widgets/mallette-excerpt.h"

#define PHONE_WIDTH 360
#define N_PAST_GAMES 300
#define LONG 20000

static void
go (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
}

static GtkWidget *
find_around (const char *text, GType type)
{
  await_text (text);

  return gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), text), type);
}

static MalletteMatch *
get_match (void)
{
  return mallette_table_get_match (get_table ());
}

static void
empty_the_store (void)
{
  go ("win.library");
  g_assert_true (mallette_store_flush (get_store ()));
  g_mkdir_with_parents (mallette_store_get_dir (get_store ()), 0700);
  testing_remove_tree (mallette_store_get_dir (get_store ()));
}

static void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
search (const char *text)
{
  GtkWidget *entry = find_widget (mallette_window_get_page (window), GTK_TYPE_SEARCH_ENTRY);

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "search-changed");
}

static void
open_album (const char *name)
{
  go ("win.results");
  await_text (name);
  press (name);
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
test_moves_survive_the_library_while_saving_fails (void)
{
  g_autofree char *folder = g_build_filename (mallette_store_get_dir (get_store ()), "saves", NULL);

  /* A file where the folder should be stops even root. */
  empty_the_store ();
  write_file (folder, "");
  sit_down (testing_match ("morris", 0), 3);
  play_word ("place:a1");
  play_word ("place:d1");

  go ("win.library");
  press ("Resume");
  g_assert_cmpuint (mallette_match_get_n_steps (get_match ()), ==, 2);
  g_remove (folder);
}

static void
put_away (void)
{
  g_signal_emit_by_name (find_widget (find_around ("Resume", ADW_TYPE_ACTION_ROW), GTK_TYPE_BUTTON),
                         "clicked");
  g_assert_false (shows ("Resume"));
}

static void
test_putting_away_is_undone (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");

  empty_the_store ();
  mallette_store_save (get_store (), "morris_1.mallette", match);
  mallette_window_show_setup (window, testing_get_game ("morris"));

  put_away ();
  press ("Undo");
  g_assert_true (shows ("Resume"));

  /* By the key, from the library, and only once. */
  put_away ();
  go ("win.library");
  g_assert_false (shows ("Resume"));
  go ("games.undo");
  g_assert_true (shows ("Resume"));
  g_assert_true (mallette_store_put_away (get_store (), "morris_1.mallette", NULL));
  go ("games.undo");
  g_assert_false (shows ("Resume"));
}

static void
test_ending_the_evening_is_undone (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 0);

  empty_the_store ();
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 0);
  mallette_store_save (get_store (), "morris_1.mallette", match);
  mallette_settings_set_evening (
    &(MalletteEvening){ (char *[]){ "Ana", "Bo", NULL }, (char *[]){ "morris_1.mallette", NULL } });

  go ("win.evening");
  g_assert_true (shows ("Bo wins the evening!"));
  press ("End the evening");
  go ("win.evening");
  g_assert_true (shows ("Start the evening"));

  go ("games.undo");
  g_assert_true (shows ("2 points"));
  g_settings_reset (mallette_settings_get (), "evening");
}

static void
begin_evening (char **people, char *save)
{
  empty_the_store ();
  mallette_settings_set_evening (&(MalletteEvening){ people, (char *[]){ save, NULL } });
  go ("win.evening");
  play_next_game ("First game");
  wait_for_person ();
}

static void
resign (void)
{
  activate ("table.resign");
  g_assert_true (answer ("Does Ana resign?", "Resign"));
}

static void
test_resigned_undone_and_won_counts_once (void)
{
  g_autoptr (GArray) entries = NULL;

  begin_evening ((char *[]){ "Ana", "Bo", NULL }, "chess_1.mallette");
  play_word ("e2e4");
  play_word ("f7f6");
  wait_for_person ();
  resign ();
  await_text ("Bo wins!");
  activate ("table.undo");
  play_word ("d2d4");
  play_word ("g7g5");
  play_word ("d1h5");
  wait_for_person ();

  go ("win.evening");
  g_assert_true (shows ("Ana wins!"));
  g_assert_true (shows ("Ana wins the evening!"));
  entries = mallette_store_list_history (get_store (), NULL);
  g_assert_cmpuint (entries->len, ==, 1);

  open_album ("Ana");
  gtk_widget_activate (find_around ("1 win out of 1.", GTK_TYPE_FLOW_BOX_CHILD));
  g_assert_true (answer ("1 assisted game", "Play"));
  g_settings_reset (mallette_settings_get (), "evening");
}

static void
test_oldest_game_is_reached (void)
{
  g_autoptr (GArray) entries = NULL;

  empty_the_store ();
  go ("win.results");
  press ("Games");
  await_text ("No results");

  for (int i = 0; i < N_PAST_GAMES; i++) {
    g_autoptr (MalletteMatch) match = testing_match ("morris", .moves = "place:a1");
    g_autofree char *name = g_strdup_printf ("morris_%d.mallette", i);
    g_autofree char *path = mallette_store_get_history_path (get_store (), name);
    g_autofree char *text = NULL;

    mallette_match_set_seat (match, 0, i ? "Ana" : "Zoé", MALLETTE_LEVEL_HUMAN);
    mallette_match_get_facts (match)->started = 1 + i;
    mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);
    text = mallette_save_to_text (match);
    write_file (path, text);
  }

  open_album ("Ana");
  await_text ("299 wins out of 299.");
  assert_fits_a_phone ();
  go ("win.results");
  press ("Games");
  await_text ("Ana wins!");
  assert_fits_a_phone ();

  search ("nobody");
  await_text ("No results");
  search ("zoe");
  g_assert_false (shows ("Ana wins!"));
  g_signal_emit_by_name (find_around ("Zoé wins!", GTK_TYPE_LIST_VIEW), "activate", 0);
  g_assert_cmpstr (mallette_match_get_seat (get_match (), 0)->name, ==, "Zoé");
  g_assert_cmpuint (mallette_match_get_n_steps (get_match ()), ==, 0);

  /* Looking at it changes nothing. */
  open_album ("Zoé");
  await_text ("1 win out of 1.");
  entries = mallette_store_list_history (get_store (), NULL);
  g_assert_cmpuint (entries->len, ==, N_PAST_GAMES);
}

static void
forget_people (void)
{
  empty_the_store ();
  for (const char *const *key =
         (const char *[]){ "evening", "lineups", "own-name", "people", NULL };
       *key; key++)
    g_settings_reset (mallette_settings_get (), *key);
}

static GtkWidget *
find_editor (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *editor = NULL;

  for (GList *link = windows; link && !editor; link = link->next)
    editor = find_widget (link->data, MALLETTE_TYPE_PERSON_EDITOR);

  return editor;
}

static void
add_newcomer (const char *name)
{
  GtkWidget *entry;

  press ("New");
  entry = find_widget (find_editor (), GTK_TYPE_ENTRY);
  gtk_editable_set_text (GTK_EDITABLE (entry), "Player 1");
  g_signal_emit_by_name (entry, "activate");
  g_assert_nonnull (find_label (find_editor (), "already has this name"));
  gtk_editable_set_text (GTK_EDITABLE (entry), name);
  g_signal_emit_by_name (entry, "activate");
}

static void
test_people_are_seated_and_merged (void)
{
  const MallettePerson *first;

  forget_people ();
  mallette_window_show_setup (window, testing_get_game ("morris"));
  add_newcomer ("<i>Bo");
  gtk_widget_grab_focus (mallette_window_get_page (window));
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "clicked");
  g_assert_cmpstr (mallette_match_get_seat (get_match (), 1)->name, ==, "<i>Bo");
  first = mallette_people_find (mallette_settings_get_people (),
                                mallette_match_get_seat (get_match (), 0)->person);
  mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, 0);

  open_album ("<i>Bo");
  await_text ("Against Player 1: 1 to 0.");
  assert_fits_a_phone ();
  gtk_widget_activate_action (mallette_window_get_page (window), "person.merge", "s", first->id);
  await_text ("1 game won");
  g_assert_false (shows ("Against"));

  go ("games.undo");
  open_album ("Player 1");
  await_text ("0 games won");
  forget_people ();
}

/* Tab leaves the button that a page opens on, and goes round to it again by way of the header. */
static void
assert_tab_goes_round (void)
{
  GtkWidget *first = gtk_root_get_focus (GTK_ROOT (window)), *focus;
  gboolean met_header = FALSE;

  await_frames ();
  do {
    gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
    focus = gtk_root_get_focus (GTK_ROOT (window));
    met_header |= focus && gtk_widget_get_ancestor (focus, ADW_TYPE_HEADER_BAR);
  } while (focus != first);
  g_assert_true (met_header);
}

static void
test_tab_reaches_everything (void)
{
  mallette_window_show_setup (window, testing_get_game ("chess"));
  assert_tab_goes_round ();
  go ("win.evening");
  assert_tab_goes_round ();
  open_album ("Player 1");
  assert_tab_goes_round ();
}

static void
test_evening_leads_to_its_podium (void)
{
  const MalletteGame *morris = testing_get_game ("morris");

  forget_people ();
  mallette_settings_set_evening (&(MalletteEvening){
    (char *[]){ "Ana", "computer:strong:rivet", NULL },
    (char *[]){ "morris_1.mallette", "morris_2.mallette", "goose_3.mallette", NULL } });
  go ("win.evening");
  assert_fits_a_phone ();
  press ("First game");
  while (!answer ("New to Ana", "Learn"))
    g_main_context_iteration (NULL, TRUE);
  press ("Next");
  g_assert_true (shows (mallette_game_translate (morris, morris->lesson->stops[0].text)));

  go ("win.evening");
  play_next_game ("First game");
  g_assert_cmpstr (mallette_match_get_seat (get_match (), 1)->name, ==, "Rivet");
  g_assert_cmpint (mallette_match_get_seat (get_match (), 1)->level, ==, MALLETTE_LEVEL_STRONG);
  mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, 0);

  go ("win.evening");
  g_assert_true (shows ("Game 2 of 3") && shows ("Next game") && shows ("Goose"));
  gtk_widget_activate_action (mallette_window_get_page (window), "evening.swap", "i", 2);
  g_assert_true (shows ("Game 2 of 3") && !shows ("Goose"));

  press ("End the evening");
  g_assert_true (shows ("Rivet wins the evening!"));
  assert_fits_a_phone ();
  go ("games.undo");
  g_assert_true (shows ("Game 2 of 3"));
  forget_people ();
}

static void
assert_labels_are_short (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    g_assert_cmpint (g_utf8_strlen (gtk_label_get_text (GTK_LABEL (widget)), -1), <=,
                     MALLETTE_MAX_MESSAGE_LENGTH);
  if (GTK_IS_TEXT (widget))
    g_assert_cmpint (gtk_text_get_text_length (GTK_TEXT (widget)), <=, MALLETTE_MAX_NAME_LENGTH);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    assert_labels_are_short (child);
}

/* Waits for @text in any window, and looks at them all. */
static void
assert_shown_briefly (const char *text)
{
  gboolean is_shown = FALSE;

  while (!is_shown) {
    g_autoptr (GList) windows = gtk_window_list_toplevels ();

    for (GList *link = windows; link; link = link->next) {
      assert_labels_are_short (link->data);
      is_shown |= find_label (link->data, text) != NULL;
    }
    g_main_context_iteration (NULL, !is_shown);
  }
  assert_fits_a_phone ();
}

static void
test_long_text_of_a_save_is_cut (void)
{
  g_autofree char *word = g_strnfill (LONG, 'W');
  g_autofree char *text = g_strdup_printf (
    "{\"format\": 1, \"game\": \"morris\", \"seats\": [{}, {}], \"moves\": [\"%s\"]}", word);
  g_autofree char *path = mallette_store_get_path (get_store (), "morris_1.mallette");

  empty_the_store ();
  write_file (path, text);
  mallette_window_show_setup (window, testing_get_game ("morris"));
  assert_shown_briefly ("is illegal");

  mallette_settings_set_evening (
    &(MalletteEvening){ (char *[]){ word, "Bo", NULL }, (char *[]){ "morris_1.mallette", NULL } });
  go ("win.evening");
  assert_shown_briefly ("is illegal");
  g_settings_reset (mallette_settings_get (), "evening");

  g_assert_true (mallette_store_put_away (get_store (), "morris_1.mallette", NULL));
  go ("win.results");
  press ("Games");
  assert_shown_briefly ("is illegal");

  go ("win.library");
  mallette_window_resume (window, "morris_1.mallette");
  assert_shown_briefly ("is illegal");
  g_assert_true (answer ("is illegal", "Close"));
}

static void
test_long_names_of_the_settings_are_cut (void)
{
  g_autofree char *word = g_strnfill (LONG, 'W');

  g_settings_set_string (mallette_settings_get (), "own-name", word);
  g_settings_reset (mallette_settings_get (), "people");
  for (const char *const *id = (const char *[]){ "morris", "goose", NULL }; *id; id++) {
    mallette_window_show_setup (window, testing_get_game (*id));
    assert_shown_briefly ("WWW…");
  }

  mallette_settings_set_evening (
    &(MalletteEvening){ (char *[]){ word, "Bo", NULL }, (char *[]){ NULL } });
  go ("win.evening");
  assert_shown_briefly ("Start the evening");
  open_album ("WWW…");
  assert_shown_briefly ("Still to discover");
  forget_people ();
}

static void
test_long_tags_of_a_record_are_cut (void)
{
  g_autofree char *word = g_strnfill (LONG, 'W');
  g_autofree char *text = g_strdup_printf (
    "[Event \"%s\"]\n[White \"%s\"]\n\n1. e4 *\n\n[Event \"Second\"]\n\n1. d4 *\n", word, word);
  g_autofree char *path = g_build_filename (mallette_store_get_dir (get_store ()), "a.pgn", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  go ("win.library");
  write_file (path, text);
  mallette_window_open_file (window, file);
  assert_shown_briefly ("Second");
  g_assert_cmpstr (mallette_match_get_tag (get_match (), "Event"), ==, word);
  assert_shown_briefly ("WWW…");
}

int
main (int argc, char **argv)
{
  int status;

  driver_start (&argc, &argv, PHONE_WIDTH, 600);
  /* libadwaita 1.2 frees a toast too early if it is dismissed in the frame that brought it. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/shell/moves-survive-the-library-while-saving-fails",
                   test_moves_survive_the_library_while_saving_fails);
  g_test_add_func ("/shell/putting-away-is-undone", test_putting_away_is_undone);
  g_test_add_func ("/shell/ending-the-evening-is-undone", test_ending_the_evening_is_undone);
  g_test_add_func ("/shell/resigned-undone-and-won-counts-once",
                   test_resigned_undone_and_won_counts_once);
  g_test_add_func ("/shell/people-are-seated-and-merged", test_people_are_seated_and_merged);
  g_test_add_func ("/shell/tab-reaches-everything", test_tab_reaches_everything);
  g_test_add_func ("/shell/evening-leads-to-its-podium", test_evening_leads_to_its_podium);
  g_test_add_func ("/shell/oldest-game-is-reached", test_oldest_game_is_reached);
  g_test_add_func ("/shell/long-text-of-a-save-is-cut", test_long_text_of_a_save_is_cut);
  g_test_add_func ("/shell/long-names-of-the-settings-are-cut",
                   test_long_names_of_the_settings_are_cut);
  g_test_add_func ("/shell/long-tags-of-a-record-are-cut", test_long_tags_of_a_record_are_cut);
  status = g_test_run ();

  driver_stop ();

  return status;
}
