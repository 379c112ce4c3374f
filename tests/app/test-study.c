/* Studying in the real window, at a phone's width: comments, files, problems, the editor. */

#include "core/mallette-line.h"
#include "driver.h"
#include "referee/mallette-revisions.h"
#include "shell/mallette-window-files.h"
#include "shell/study/editor/mallette-draft.h"
#include "shell/study/editor/mallette-editor-page.h"
#include "shell/study/mallette-move-list.h"
#include "shell/study/mallette-note-editor.h"
#include "shell/study/mallette-record-list.h"
#include "shell/widgets/mallette-long-list.h"

#define PHONE_WIDTH 360
#define SQUARE(name) (1 + 8 * ((name)[1] - '1') + (name)[0] - 'a')
#define N_EDITS 150
#define N_LONG_GAMES 150

static const char file[] =
  "[White \"Ana\"]\n[Black \"Bo\"]\n[Round \"3\"]\n[Date \"1857.??.??\"]\n[Result \"0-1\"]\n\n"
  "1. f3 e5 2. g4 Qh4# 0-1\n\n"
  "[White \"Cy\"]\n\n1. e5 *\n\n"
  "[Event \"Mates: Back rank\"]\n[FEN \"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1\"]\n\n"
  "1. Re8+ {Secret} Rxe8 2. Rxe8# 1-0\n";

static MalletteMatch *
get_match (void)
{
  return mallette_table_get_match (get_table ());
}

static void
act (const char *action)
{
  g_assert_true (gtk_widget_activate_action (mallette_window_get_page (window), action, NULL));
}

static void
paste (const char *text)
{
  g_autoptr (GtkWidget) page = g_object_ref (mallette_window_get_page (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  mallette_window_paste (window);
  while (mallette_window_get_page (window) == page)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_fits_a_phone (void)
{
  int width;

  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

static void
await_steps (guint n_steps)
{
  while (mallette_match_get_n_steps (get_match ()) < n_steps)
    g_main_context_iteration (NULL, TRUE);
  wait_for_person ();
}

static void
write_comment (const char *text, const char *action)
{
  g_autoptr (GList) windows = NULL;

  act ("moves.comment");
  windows = gtk_window_list_toplevels ();
  for (GList *link = windows; link; link = link->next) {
    GtkWidget *editor = find_widget (link->data, MALLETTE_TYPE_NOTE_EDITOR);

    if (!editor)
      continue;

    while (!gtk_widget_get_mapped (editor))
      g_main_context_iteration (NULL, TRUE);
    await_frames ();
    gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_root_get_focus (link->data))), text, -1);
    gtk_widget_activate_action (editor, action, NULL);
    break;
  }
  drain ();
}

static void
test_a_comment_alone_is_saved (void)
{
  g_autoptr (MalletteMatch) saved = NULL;
  g_autofree char *name = NULL;

  act ("win.library");
  paste (file);
  activate ("table.redo");
  g_assert_null (mallette_table_get_name (get_table ()));

  write_comment ("Never mind", "note.cancel");
  g_assert_null (mallette_table_get_name (get_table ()));

  write_comment ("<b>Weak</b>", "note.close");
  await_text ("kept in “Players and results”");
  name = g_strdup (mallette_table_get_name (get_table ()));
  saved = mallette_store_load (get_store (), name, NULL);
  g_assert_cmpstr (mallette_node_get_notes (mallette_match_get_node_at (saved, 1))->comment, ==,
                   "<b>Weak</b>");

  /* It goes on in the same save. */
  act ("file.next");
  act ("file.previous");
  g_assert_cmpstr (mallette_table_get_name (get_table ()), ==, name);

  /* So it does when the record is read anew. */
  act ("win.library");
  paste (file);
  g_assert_cmpstr (mallette_table_get_name (get_table ()), ==, name);
  g_assert_nonnull (mallette_node_get_notes (mallette_match_get_node_at (get_match (), 1)));
  await_text ("Your annotated copy");

  press ("Original");
  g_assert_false (shows ("Your annotated copy"));
  g_assert_null (mallette_table_get_name (get_table ()));
  g_assert_null (mallette_node_get_notes (mallette_match_get_node_at (get_match (), 1)));
  await_text ("1 / 3 · Ana – Bo");
}

static void
test_a_file_stays_open (void)
{
  act ("win.library");
  paste (file);
  await_text ("Round 3 · 1857");
  await_text ("0–1");
  await_text ("1 / 3 · Ana – Bo");
  assert_fits_a_phone ();

  act ("file.next");
  await_text ("3 / 3 · Back rank");
  act ("win.library");
  g_assert_false (shows ("Back rank"));
}

/* Over a megabyte, in which only the last name tells that the first is not in UTF-8. */
static GFile *
write_long_file (void)
{
  g_autoptr (GString) text = g_string_new ("[White \"Zo\xc3\xa9\"]\n[Black \"Bo\"]\n1. e4 *\n");
  g_autofree char *comment = g_strnfill (8000, 'a');
  GFile *long_file = g_file_new_build_filename (g_get_user_data_dir (), "long.pgn", NULL);

  for (int i = 2; i < N_LONG_GAMES; i++)
    g_string_append_printf (text, "[Round \"%d\"]\n1. d4 {%s} *\n", i, comment);
  g_string_append (text, "[White \"L\351a\"]\n[Black \"Cy\"]\n1. c4 (1. f4 {Bird}) 0-1\n");
  g_assert_true (g_file_set_contents (g_file_peek_path (long_file), text->str, -1, NULL));

  return long_file;
}

static void
test_a_long_file_is_listed_whole (void)
{
  g_autoptr (GFile) long_file = write_long_file ();
  GtkWidget *list, *search;

  act ("win.library");
  mallette_window_open_file (window, long_file);
  await_text ("1 / 150 · ZoÃ© – Bo");
  g_assert_cmpstr (mallette_match_get_seat (get_match (), 0)->name, ==, "ZoÃ©");

  list = find_widget (GTK_WIDGET (window), MALLETTE_TYPE_RECORD_LIST);
  search = find_widget (list, GTK_TYPE_SEARCH_ENTRY);
  gtk_editable_set_text (GTK_EDITABLE (search), "lea");
  g_signal_emit_by_name (search, "activate");
  await_text ("150 / 150 · Léa – Cy");
  g_assert_cmpuint (mallette_match_count_nodes (get_match ()), ==, 2);
  g_assert_cmpint (mallette_match_get_ending (get_match (), NULL), ==, MALLETTE_ENDING_LOST);
  g_assert_cmpstr (
    adw_window_title_get_subtitle (ADW_WINDOW_TITLE (find_widget (list, ADW_TYPE_WINDOW_TITLE))),
    ==, "Found: 1 of 150");
}

static void
test_a_cut_file_gives_its_whole_games (void)
{
  g_autoptr (GFile) long_file = write_long_file ();
  g_autoptr (GFile) cut = g_file_new_build_filename (g_get_user_data_dir (), "cut.pgn.gz", NULL);
  g_autoptr (GFileInputStream) plain = g_file_read (long_file, NULL, NULL);
  g_autoptr (GZlibCompressor) storer = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
  g_autoptr (GInputStream)
    packed = g_converter_input_stream_new (G_INPUT_STREAM (plain), G_CONVERTER (storer));
  /* It is unpacked by blocks of 64 KiB, and the seventeenth ends in game 140. */
  gsize size = 17 * 65536 + 30000;
  g_autofree char *data = g_malloc (size);

  g_assert_true (g_input_stream_read_all (packed, data, size, NULL, NULL, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (cut), data, (gssize) size, NULL));

  act ("win.library");
  mallette_window_open_file (window, cut);
  await_text ("1 / 139 · Zoé – Bo");
  await_frames ();
  g_assert_true (answer ("File only partly read", "Close"));
}

static void
test_a_stopped_file_keeps_its_first_games (void)
{
  g_autoptr (GFile) long_file = write_long_file ();
  MalletteRecordFile *records = mallette_record_file_new (
    mallette_store_get_registry (get_store ()), g_file_peek_path (long_file), NULL);

  g_signal_connect (records, "advanced", G_CALLBACK (mallette_record_file_stop), NULL);
  while (mallette_record_file_get_state (records) == MALLETTE_FILE_READING)
    g_main_context_iteration (NULL, TRUE);

  mallette_window_show_records (window, records);
  await_text ("1 / 20 · Zoé – Bo");
  await_text ("Reading stopped");
  assert_fits_a_phone ();

  /* Its thread lets go of it too. */
  g_object_add_weak_pointer (G_OBJECT (records), (gpointer *) &records);
  g_object_unref (records);
  act ("win.library");
  while (records) {
    drain ();
    g_usleep (1000);
  }
}

static void
test_a_long_list_shows_the_present_move (void)
{
  MalletteMatch *match = sit_down (
    testing_match_new ("chess", &(MalletteExample){ .random_steps = 200, .seed = 1 }), 3);
  GtkWidget *list = find_widget (find_widget (GTK_WIDGET (window), MALLETTE_TYPE_MOVE_LIST),
                                 MALLETTE_TYPE_LONG_LIST);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  g_assert_cmpuint (mallette_match_get_length (match), ==, 200);
  activate ("table.panel");
  await_frames ();
  g_assert_nonnull (find_label (list, "100"));
  g_assert_null (find_label (list, "50"));

  gtk_widget_activate_action (list, "moves.step", "i", -100);
  await_frames ();
  g_assert_nonnull (find_label (list, "50"));
  g_assert_null (find_label (list, "100"));

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  await_frames ();
  g_assert_nonnull (find_label (gtk_widget_get_last_child (list), "100"));
}

static void
test_a_problem_hides_its_solution (void)
{
  act ("win.library");
  paste (file);
  act ("file.next");
  activate ("table.panel");
  await_text ("White: find the best move.");
  drain ();
  g_assert_false (shows ("Re8+") || shows ("Secret"));
  activate ("table.panel");
  assert_fits_a_phone ();

  play_word ("e2e7");
  await_text ("That is not the solution’s move.");
  press ("Try again");
  play_word ("e2e8");
  await_steps (2);
  g_assert_null (mallette_table_get_name (get_table ()));
  play_word ("e1e8");
  await_text ("you have found the solution");
  wait_for_person ();
  g_assert_false (shows ("Rematch"));
}

static void
test_a_pasted_position_keeps_the_opponent (void)
{
  MalletteMatch *match = testing_match ("draughts", 0);

  sit_down (match, 1);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_STRONG);
  paste ("B:W31,32,46:B5,19");

  match = get_match ();
  g_assert_cmpstr (mallette_match_get_game (match)->id, ==, "draughts-international");
  g_assert_cmpint (mallette_match_get_seat (match, 0)->level, ==, MALLETTE_LEVEL_STRONG);
  g_assert_cmpint (mallette_match_get_seat (match, 1)->level, ==, MALLETTE_LEVEL_HUMAN);
  g_assert_true (mallette_match_get_facts (match)->assisted);
}

static void
test_the_editor_says_what_is_impossible (void)
{
  MalletteView *view;

  sit_down (testing_match ("chess", .position = "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1"), 1);
  act ("table.edit");
  view = MALLETTE_VIEW (find_widget (mallette_window_get_page (window), MALLETTE_TYPE_VIEW));
  assert_fits_a_phone ();

  mallette_view_activate_target (view, SQUARE ("h4"));
  await_text ("one king");
  act ("editor.play");
  g_assert_true (MALLETTE_IS_EDITOR_PAGE (mallette_window_get_page (window)));

  act ("editor.undo");
  g_signal_emit_by_name (view, "touched", SQUARE ("a1"), SQUARE ("b1"));
  g_assert_false (shows ("one king"));
  act ("editor.play");
  g_assert_cmpstr (mallette_match_get_start_position (get_match ()), ==,
                   "4k3/8/8/8/8/8/4P3/1R2K3 w - - 0 1");
  g_assert_cmpuint (mallette_match_get_people (get_match ()), ==, 1);
}

static void
test_back_retraces_the_way (void)
{
  const char *built = "4k3/8/8/8/8/8/4P3/1R2K3 w - - 0 1";
  g_autoptr (MalletteMatch) game = NULL;

  sit_down (testing_match ("chess", .position = "4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1"), 1);
  game = mallette_match_ref (get_match ());
  act ("table.edit");
  g_signal_emit_by_name (find_widget (mallette_window_get_page (window), MALLETTE_TYPE_VIEW),
                         "touched", SQUARE ("a1"), SQUARE ("b1"));
  act ("editor.analyse");
  g_assert_cmpstr (mallette_match_get_start_position (get_match ()), ==, built);

  act ("win.back");
  g_assert_true (MALLETTE_IS_EDITOR_PAGE (mallette_window_get_page (window)));
  await_text (built);

  act ("win.back");
  g_assert_true (get_match () == game);
  play_word ("e2e4");
  await_steps (2);

  act ("win.back");
  g_assert_null (mallette_window_get_match (window));
}

static void
edit_at_random (MalletteDraft *draft, MalletteRandom *random)
{
  const MalletteEditor *editor = draft->game->editor;
  MalletteEditorPiece pieces[MALLETTE_MAX_EDITOR_PIECES];
  MalletteField fields[MALLETTE_MAX_EDITOR_FIELDS];
  int index = mallette_random_below (random, editor->list_fields (draft->state, fields));
  int piece = mallette_random_below (random, editor->list_pieces (draft->state, pieces) + 1) - 1;
  int from = mallette_random_below (random, 70), to = mallette_random_below (random, 70);
  int most = fields[index].kind == MALLETTE_FIELD_NUMBER ? fields[index].most
             : fields[index].kind == MALLETTE_FIELD_SWITCH
               ? 1
               : (int) g_strv_length ((char **) fields[index].answers) - 1;

  mallette_draft_touch (draft, to, piece);
  mallette_draft_carry (draft, from, to);
  if (!fields[index].hidden)
    mallette_draft_set_field (draft, index, mallette_random_below (random, most + 1));
}

/* Any draft can be drawn, and one that is accepted starts as it stood. */
static void
check_drafts (const MalletteGame *game, const char *options)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id, .options = options);
  g_autoptr (MalletteDraft) draft = mallette_draft_new (game, mallette_match_get_setup (match),
                                                        mallette_match_get_state (match));
  g_autofree MalletteSight *sight = g_new (MalletteSight, 1);
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MalletteStage) stage = NULL;
  int n_accepted = 0;

  mallette_sight_init (sight, match, 0, FALSE);
  stage = mallette_stage_new (sight);

  for (int i = 0; i < N_EDITS; i++) {
    g_autoptr (MalletteMatch) started = NULL;

    if (i % 50 == 25)
      mallette_draft_clear (draft);
    else if (i % 50 == 0)
      mallette_draft_reset (draft, NULL);
    else
      edit_at_random (draft, &random);

    sight->state = *draft->state;
    mallette_stage_show (stage, sight);
    started = mallette_draft_start (draft, NULL);
    n_accepted += started != NULL;
    for (int target = 0; started && target < 70; target++) {
      MalletteStack drafted = { 0 }, read = { 0 };

      game->editor->get (draft->state, target, &drafted);
      game->editor->get (mallette_match_get_state (started), target, &read);
      g_assert_cmpmem (&drafted, sizeof drafted, &read, sizeof read);
    }
  }

  g_assert_cmpint (n_accepted, >, 0);
  g_assert_cmpint (n_accepted, <, N_EDITS);
}

static void
test_drafts (void)
{
  GPtrArray *games = mallette_registry_get_games (testing_get_registry ());

  for (guint i = 0; i < games->len; i++) {
    if (((const MalletteGame *) games->pdata[i])->editor)
      check_drafts (games->pdata[i], NULL);
  }
  check_drafts (testing_get_game ("backgammon"), "rules=standard match=3");
}

static void
set_ready (const char *from, const char *to)
{
  mallette_view_activate_target (get_view (), SQUARE (from));
  mallette_view_activate_target (get_view (), SQUARE (to));
}

static void
test_premoves (void)
{
  g_autofree char *position = NULL;

  /* Black's king has only g8 and h8. */
  sit_down (testing_match ("chess", .position = "7k/R7/5K2/8/8/8/PP6/8 w - - 0 1"), 1);
  set_ready ("a2", "a3");
  set_ready ("b2", "b4");
  await_steps (4);
  position = mallette_match_get_game (get_match ())
               ->rules->write_position (mallette_match_get_state (get_match ()));
  assert_contains (position, "/1P6/P7/8/8 w");

  set_ready ("a3", "a4");
  set_ready ("b4", "c5");
  await_steps (6);
  drain ();
  g_assert_cmpuint (mallette_match_get_n_steps (get_match ()), ==, 6);
  g_assert_cmpint (mallette_view_get_stage (get_view ())->scene.n_picked, ==, 0);
}

static int
find_square (const char *name)
{
  GArray *spots = mallette_view_get_stage (get_view ())->picture->spots;

  for (guint i = 0; i < spots->len; i++) {
    if (g_str_has_prefix (g_array_index (spots, MalletteSpot, i).name, name))
      return g_array_index (spots, MalletteSpot, i).target.id;
  }

  g_assert_not_reached ();
}

static void
test_an_ambiguous_capture_keeps_its_piece (void)
{
  sit_down (testing_match ("draughts", .position = "W:We1:Bd2,f2,d4,f4,h8"), 3);
  wait_for_person ();
  mallette_view_activate_target (get_view (), find_square ("e1"));
  mallette_view_activate_target (get_view (), find_square ("e5"));
  g_assert_cmpint (mallette_view_get_stage (get_view ())->scene.n_picked, ==, 1);

  mallette_view_activate_target (get_view (), find_square ("c3"));
  mallette_view_activate_target (get_view (), find_square ("e5"));
  g_assert_cmpuint (mallette_match_get_n_steps (get_match ()), ==, 1);
}

int
main (int argc, char **argv)
{
  int status;

  driver_start (&argc, &argv, PHONE_WIDTH, 700);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_func ("/study/a-comment-alone-is-saved", test_a_comment_alone_is_saved);
  g_test_add_func ("/study/a-file-stays-open", test_a_file_stays_open);
  g_test_add_func ("/study/a-long-file-is-listed-whole", test_a_long_file_is_listed_whole);
  g_test_add_func ("/study/a-cut-file-gives-its-whole-games",
                   test_a_cut_file_gives_its_whole_games);
  g_test_add_func ("/study/a-stopped-file-keeps-its-first-games",
                   test_a_stopped_file_keeps_its_first_games);
  g_test_add_func ("/study/a-long-list-shows-the-present-move",
                   test_a_long_list_shows_the_present_move);
  g_test_add_func ("/study/a-problem-hides-its-solution", test_a_problem_hides_its_solution);
  g_test_add_func ("/study/a-pasted-position-keeps-the-opponent",
                   test_a_pasted_position_keeps_the_opponent);
  g_test_add_func ("/study/the-editor-says-what-is-impossible",
                   test_the_editor_says_what_is_impossible);
  g_test_add_func ("/study/back-retraces-the-way", test_back_retraces_the_way);
  g_test_add_func ("/study/drafts", test_drafts);
  g_test_add_func ("/study/premoves", test_premoves);
  g_test_add_func ("/study/an-ambiguous-capture-keeps-its-piece",
                   test_an_ambiguous_capture_keeps_its_piece);
  status = g_test_run ();

  driver_stop ();

  return status;
}
