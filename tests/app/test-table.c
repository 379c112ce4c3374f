/* What stands round the table: the ending, the curtain, the start of a race, hints and speech. */

#include "driver.h"
#include "kit/mallette-dice.h"
#include "referee/people/mallette-ranking.h"
#include "shell/mallette-speech.h"
#include "shell/table/mallette-confetti.h"
#include "shell/table/mallette-curtain.h"
#include "shell/table/mallette-finale.h"
#include "shell/table/mallette-starter.h"

#define PHONE_WIDTH 360

/* What the stand-in for speech-dispatcher has received, a line each. */
static GAsyncQueue *heard;

static gpointer
find_part (GType type)
{
  return find_widget (GTK_WIDGET (get_table ()), type);
}

static const MalletteSight *
get_sight (void)
{
  return mallette_place_get_sight (mallette_table_get_place (get_table ()));
}

static void
wait_for_phase (MallettePhase phase)
{
  while (get_phase () != phase)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_starter (void)
{
  while (!get_sight ()->is_held)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_fits_a_phone (void)
{
  int width;

  gtk_widget_measure (GTK_WIDGET (get_table ()), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

static void
test_ranks (void)
{
  static const struct
  {
    guint people, winners;
    int scores[4], ranks[4];
    MalletteMood mood;
  } cases[] = {
    { 1, 2, { 5, 9, 7, 5 }, { 3, 1, 2, 3 }, MALLETTE_MOOD_GENTLE },
    { 3, 2, { 5, -1, 7, 2 }, { 3, 1, 4, 2 }, MALLETTE_MOOD_TRIUMPH }, /* the lowest wins */
    { 1, 5, { 8, 3, 8, 3 }, { 1, 2, 1, 2 }, MALLETTE_MOOD_TRIUMPH },  /* teams */
    { 0, 1, { 4, 9, 1, 3 }, { 1, 2, 2, 2 }, MALLETTE_MOOD_LEVEL },    /* not won by the score */
    { 1, 0, { 4, 4, 4, 4 }, { 0, 0, 0, 0 }, MALLETTE_MOOD_LEVEL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    MalletteSight sight = { .setup.n_seats = 4, .result.winners = cases[i].winners };
    MalletteRanking ranking;

    for (int seat = 0; seat < 4; seat++) {
      sight.seats[seat].is_person = cases[i].people >> seat & 1;
      sight.result.scores[seat] = cases[i].scores[seat];
    }

    ranking = mallette_sight_rank (&sight);
    g_assert_cmpint (ranking.mood, ==, cases[i].mood);
    g_assert_cmpmem (ranking.ranks, sizeof cases[i].ranks, cases[i].ranks, sizeof cases[i].ranks);
    for (int row = 1; row < 4; row++)
      g_assert_cmpint (ranking.ranks[ranking.order[row - 1]], <=,
                       ranking.ranks[ranking.order[row]]);
  }
}

/* Ends a game of two, of which the first is a person, and says whether confetti fell. */
static gboolean
end_game (int loser, gboolean animations)
{
  gboolean falls;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animations, NULL);
  g_settings_set_string (mallette_settings_get (), "speed", "normal");
  sit_down (testing_match ("goose", 2), 1);
  wait_for_person ();
  mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, loser);
  falls = mallette_confetti_is_falling (find_part (MALLETTE_TYPE_CONFETTI));
  g_settings_set_string (mallette_settings_get (), "speed", "instant");

  return falls;
}

static void
test_winning_is_not_like_losing (void)
{
  g_autoptr (MalletteMatch) match = NULL;

  g_assert_false (end_game (1, FALSE));
  g_assert_false (end_game (0, TRUE));
  await_text ("Maybe next time!");

  g_assert_true (end_game (1, TRUE));
  await_text ("Player 1 wins!");
  g_assert_false (shows ("Maybe next time!"));
  assert_fits_a_phone ();

  match = mallette_match_ref (mallette_table_get_match (get_table ()));
  g_settings_set_string (mallette_settings_get (), "speed", "normal");
  mallette_window_show_match (window, match, NULL);
  g_assert_true (gtk_widget_get_visible (find_part (MALLETTE_TYPE_FINALE)));
  g_assert_false (mallette_confetti_is_falling (find_part (MALLETTE_TYPE_CONFETTI)));
  g_settings_set_string (mallette_settings_get (), "speed", "instant");
}

static void
test_ending_leaves_the_table_in_view (void)
{
  graphene_rect_t finale;

  end_game (1, FALSE);
  while (gtk_widget_get_height (find_part (MALLETTE_TYPE_FINALE)) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (gtk_widget_compute_bounds (find_part (MALLETTE_TYPE_FINALE),
                                            GTK_WIDGET (get_view ()), &finale));
  g_assert_cmpfloat (finale.origin.y, >=, gtk_widget_get_height (GTK_WIDGET (get_view ())));
}

static MalletteMatch *
sit_down_with_a_child (void)
{
  MallettePerson draft = mallette_people_draft (mallette_settings_get_people ());
  MalletteMatch *match = testing_match ("mau-mau", 3);

  draft.name = (char *) "Lou";
  g_strlcpy (mallette_match_get_seat (match, 1)->person,
             mallette_people_put (mallette_settings_get_people (), &draft, 6)->id,
             MALLETTE_PERSON_SIZE);

  return sit_down (match, 3);
}

static void
test_curtain_takes_no_stray_input (void)
{
  GtkWidget *curtain, *button;

  sit_down (testing_match ("mau-mau", 2), 3);
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  curtain = find_part (MALLETTE_TYPE_CURTAIN);
  button = gtk_widget_get_ancestor (find_label (curtain, "Show my hand"), GTK_TYPE_BUTTON);

  g_assert_false (gtk_widget_get_can_target (gtk_widget_get_parent (button)));
  g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) == curtain);
  g_assert_nonnull (find_label (curtain, "Player 1"));
  g_assert_false (shows ("Open hands"));

  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) == button);
  press ("Show my hand");
  g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) == GTK_WIDGET (get_view ()));
}

static void
test_children_play_with_open_hands (void)
{
  g_autofree char *table = NULL;

  sit_down_with_a_child ();
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  press ("Play with open hands…");
  g_assert_cmpint (get_sight ()->viewer, ==, MALLETTE_NOBODY);
  g_assert_true (answer ("Play with open hands?", "Show all"));
  wait_for_phase (MALLETTE_PHASE_MOVE);

  /* The choice holds for children alone. */
  sit_down (testing_match ("mau-mau", 2), 3);
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  sit_down_with_a_child ();
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_MOVE);
  table = mallette_stage_describe_table (mallette_view_get_stage (get_view ()));
  assert_contains (table, "Lou: 5 cards (");
  assert_contains (table, ": 5 cards.");

  activate ("table.hide-hands");
  wait_for_phase (MALLETTE_PHASE_CURTAIN);
  g_assert_cmpint (get_sight ()->viewer, ==, MALLETTE_NOBODY);
}

static void
test_race_waits_for_ready (void)
{
  MalletteMatch *match;

  g_settings_set_string (mallette_settings_get (), "race", "slow");
  match = sit_down (testing_match ("loulou", 3), 7);
  wait_for_starter ();
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);
  g_assert_false (get_sight ()->hides_race);

  press ("Ready!");
  wait_for_phase (MALLETTE_PHASE_RACE);
  g_assert_true (shows (" of "));
  activate ("table.pause");
  g_assert_true (get_sight ()->hides_race);
  g_assert_false (shows (" of "));
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (get_view ())));

  press ("Ready!");
  wait_for_phase (MALLETTE_PHASE_RACE);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 3);
  activate ("table.rules");
  g_assert_true (get_sight ()->is_held);

  press ("Ready!");
  g_assert_false (adw_flap_get_reveal_flap (find_part (ADW_TYPE_FLAP)));
  g_settings_set_string (mallette_settings_get (), "race", "off");
}

static void
test_held_race_lets_no_time_pass (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("loulou", 2, .moves = "7H 7S");
  g_autoptr (MalletteReferee)
    referee = mallette_referee_new_by_hand (match, mallette_random_new (1, 0));
  MallettePlace *place = mallette_referee_add_place (referee, MALLETTE_ALL_SEATS);
  MalletteMove slap;

  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_EXPERT);
  mallette_referee_set_manners (referee, &(MalletteManners){ .race_pace = 1 });
  mallette_referee_start (referee);
  slap = mallette_place_get_sight (place)->moves[0];

  mallette_referee_hold_races (referee, TRUE);
  mallette_referee_turn_clock (referee, 60000);
  g_assert_false (mallette_place_play (place, &slap, 1));
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 2);

  mallette_referee_hold_races (referee, FALSE);
  mallette_referee_turn_clock (referee, 5000);
  g_assert_cmpuint (mallette_match_get_n_steps (match), >, 2);
}

static MallettePoint
locate_key (gunichar key)
{
  static const char *const rows[] = { "1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM" };
  static const double indents[] = { 0, 0.5, 0.75, 1.25 };
  int row = 0;

  while (!strchr (rows[row], key))
    row++;

  return MALLETTE_POINT (indents[row] + (strchr (rows[row], key) - rows[row]), row);
}

static void
test_three_people_have_keys_far_apart (void)
{
  const MalletteKeyBinding *keys;

  sit_down (testing_match ("loulou", 3), 7);
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_RACE);
  g_assert_cmpuint (mallette_view_get_stage (get_view ())->picture->keys->len, ==, 6);
  keys = (MalletteKeyBinding *) mallette_view_get_stage (get_view ())->picture->keys->data;

  for (int i = 0; i < 6; i++) {
    for (int j = i / 2 * 2 + 2; j < 6; j++) {
      MallettePoint one = locate_key (keys[i].key), other = locate_key (keys[j].key);

      g_assert_cmpfloat (hypot (one.x - other.x, one.y - other.y), >=, 4);
    }
  }
}

static void
test_panel_waits_until_wanted (void)
{
  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 700);
  while (gtk_widget_get_width (GTK_WIDGET (window)) < 1100)
    g_main_context_iteration (NULL, TRUE);

  sit_down (testing_match ("draughts", 0), 3);
  g_assert_true (adw_flap_get_reveal_flap (find_part (ADW_TYPE_FLAP)));
  sit_down (testing_match ("goose", 0), 1);
  g_assert_false (adw_flap_get_reveal_flap (find_part (ADW_TYPE_FLAP)));
  activate ("table.panel");
  g_assert_true (adw_flap_get_reveal_flap (find_part (ADW_TYPE_FLAP)));
}

/* The pixels that have just the colour of advice, which no wash or glow under a piece has. */
static int
count_advice_pixels (MalletteStage *stage)
{
  cairo_surface_t *image = mallette_stage_render (stage, 720, 500);
  const guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (image);
  int count = 0;

  for (int i = 0; i < 720 * 500; i++)
    count += (pixels[i] & 0xffffff) == MALLETTE_ADVICE_COLOUR;
  cairo_surface_destroy (image);

  return count;
}

static void
test_hint_shows_above_the_horse (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("ludo", .moves = "6");
  g_autoptr (MalletteStage) stage = NULL;
  MalletteSight sight;

  mallette_sight_init (&sight, match, 0, FALSE);
  mallette_sight_offer (&sight, match, 1);
  stage = mallette_stage_new (&sight);
  mallette_stage_offer (stage, &sight);
  g_assert_cmpint (count_advice_pixels (stage), ==, 0);

  mallette_stage_show_hint (stage, sight.moves[0]);
  mallette_stage_finish (stage);
  g_assert_cmpint (count_advice_pixels (stage), >, 150);
}

static gboolean
speech_server_cb (GSocketService *service, GIOStream *stream)
{
  g_autoptr (GDataInputStream)
    lines = g_data_input_stream_new (g_io_stream_get_input_stream (stream));
  gboolean in_text = FALSE;
  char *line;

  g_data_input_stream_set_newline_type (lines, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);
  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL))) {
    const char *reply = g_str_equal (line, ".") ? "225-1\r\n225 OK\r\n"
                        : in_text               ? ""
                                                : "200 OK\r\n";

    in_text = in_text ? !g_str_equal (line, ".") : g_str_equal (line, "SPEAK");
    g_async_queue_push (heard, line);
    g_output_stream_write_all (g_io_stream_get_output_stream (stream), reply, strlen (reply), NULL,
                               NULL, NULL);
  }

  return TRUE;
}

/* Returns all that was received up to the line that holds @text. */
static char *
hear (const char *text)
{
  GString *all = g_string_new (NULL);

  while (!strstr (all->str, text)) {
    g_autofree char *line = g_async_queue_timeout_pop (heard, 1000);

    if (line)
      g_string_append_printf (all, "%s\n", line);
    drain ();
  }

  return g_string_free (all, FALSE);
}

static void
test_prompts_are_read_aloud (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "speech-dispatcher", NULL);
  g_autofree char *path = g_build_filename (folder, "speechd.sock", NULL);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GSocketService) server = g_threaded_socket_service_new (1);
  g_autofree char *first = NULL, *odd = NULL, *secret = NULL;

  heard = g_async_queue_new_full (g_free);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (server), address,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT,
                                                NULL, NULL, NULL));
  g_signal_connect (server, "run", G_CALLBACK (speech_server_cb), NULL);
  g_assert_true (mallette_speech_is_available ());

  mallette_speech_say ("Unwanted");
  g_settings_set_boolean (mallette_settings_get (), "read-aloud", TRUE);
  sit_down (testing_match ("ludo", .moves = "3"), 1);
  first = hear ("It takes a 6 to leave the meadow.");
  assert_contains (first, "SET self LANGUAGE en");
  g_assert_null (strstr (first, "Unwanted"));

  /* With hidden hands, the room is only told whose turn it is. */
  sit_down (testing_match ("mau-mau", 2), 3);
  g_free (hear ("Pass the computer to Player 1"));
  press ("Show my hand");
  secret = hear ("Player 1");
  g_assert_null (strstr (secret, mallette_view_get_stage (get_view ())->picture->prompt));
  activate ("table.speak");
  g_free (hear (mallette_view_get_stage (get_view ())->picture->prompt));

  mallette_speech_say (".\r\n.\r\nQUIT");
  odd = hear ("QUIT");
  assert_contains (odd, "SPEAK\n .  .  QUIT\n");
  g_settings_set_boolean (mallette_settings_get (), "read-aloud", FALSE);
}

static void
test_a_deal_is_compared (void)
{
  MalletteMatch *match = testing_match ("skat", .options = "rounds=1");
  MalletteRandom random = mallette_random_new (1, 0);

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  sit_down (match, 1);

  /* The second panel cancels the first. */
  activate ("table.compare");
  activate ("table.compare");
  await_text ("By the computer");
  g_assert_true (shows ("Deal 3"));
  g_assert_true (shows ("End of the deal"));
  assert_fits_a_phone ();
}

static void
test_panel_never_covers_the_ending (void)
{
  for (int width = 1120; width > 700; width -= 400) {
    AdwFlap *flap;

    gtk_window_set_default_size (GTK_WINDOW (window), width, 700);
    while (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) > 100)
      g_main_context_iteration (NULL, TRUE);
    sit_down (testing_match ("mau-mau", 2), 1);
    wait_for_person ();
    activate ("table.panel");
    mallette_referee_end (mallette_table_get_referee (get_table ()), MALLETTE_ENDING_RESIGNED, 1);
    while (gtk_widget_get_height (find_part (MALLETTE_TYPE_FINALE)) == 0)
      g_main_context_iteration (NULL, TRUE);

    flap = find_part (ADW_TYPE_FLAP);
    g_assert_cmpint (adw_flap_get_reveal_flap (flap), ==, width > 1000);
    g_assert_cmpint (adw_flap_get_folded (flap), ==, width < 1000);
  }
}

static void
test_panel_opens_before_it_is_laid_out (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("mau-mau", 2);

  mallette_window_show_match (window, match, NULL);
  activate ("table.panel");
  g_assert_cmpfloat (adw_flap_get_reveal_progress (find_part (ADW_TYPE_FLAP)), ==, 1);
  await_frames ();
}

static void
test_panel_leaves_nothing_pointed_at (void)
{
  MalletteStage *stage;

  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 700);
  while (gtk_widget_get_width (GTK_WIDGET (window)) < 1100)
    g_main_context_iteration (NULL, TRUE);

  sit_down (testing_match ("goose", 2), 3);
  wait_for_person ();
  await_picture ();
  stage = mallette_view_get_stage (get_view ());

  for (int i = 0; i < 2; i++) {
    stage->scene.hovered = MALLETTE_TARGET_CUP;
    activate ("table.panel");
    await_frames ();
    await_picture ();
    g_assert_cmpint (stage->scene.hovered, !=, MALLETTE_TARGET_CUP);
  }
}

static void
test_mau_mau_says_why_a_turn_passes (void)
{
  g_autoptr (MalletteStage) stage = mallette_stage_new_for_example (
    testing_get_game ("mau-mau"),
    &(MalletteExample){ .n_seats = 2,
                        .options = "rules=standard",
                        .moves = "9H 7C KC 8C JS 9C 7H 7D 8H AD KH draw TS" },
    NULL);
  MallettePicture *picture = mallette_stage_rehearse (stage, stage->state);

  g_assert_cmpstr (picture->prompt, ==, "The card you drew does not fit: your turn passes.");
  mallette_picture_free (picture);
}

static void
test_new_game_offers_the_way_back (void)
{
  g_autofree char *name = NULL;

  sit_down (testing_match ("morris", 2), 3);
  play_word ("place:a1");
  name = g_strdup (mallette_table_get_name (get_table ()));
  activate ("table.rematch");
  await_text ("The previous one is kept");
  g_assert_null (mallette_table_get_name (get_table ()));

  activate ("games.undo");
  g_assert_cmpstr (mallette_table_get_name (get_table ()), ==, name);
  g_assert_cmpuint (get_sight ()->n_steps, ==, 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *runtime = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_RUNTIME_DIR", runtime, TRUE);
  driver_start (&argc, &argv, PHONE_WIDTH, 700);
  g_test_add_func ("/table/ranks", test_ranks);
  g_test_add_func ("/table/winning-is-not-like-losing", test_winning_is_not_like_losing);
  g_test_add_func ("/table/ending-leaves-the-table-in-view", test_ending_leaves_the_table_in_view);
  g_test_add_func ("/table/curtain-takes-no-stray-input", test_curtain_takes_no_stray_input);
  g_test_add_func ("/table/children-play-with-open-hands", test_children_play_with_open_hands);
  g_test_add_func ("/table/race-waits-for-ready", test_race_waits_for_ready);
  g_test_add_func ("/table/held-race-lets-no-time-pass", test_held_race_lets_no_time_pass);
  g_test_add_func ("/table/three-people-have-keys-far-apart",
                   test_three_people_have_keys_far_apart);
  g_test_add_func ("/table/hint-shows-above-the-horse", test_hint_shows_above_the_horse);
  g_test_add_func ("/table/prompts-are-read-aloud", test_prompts_are_read_aloud);
  g_test_add_func ("/table/a-deal-is-compared", test_a_deal_is_compared);
  g_test_add_func ("/table/panel-waits-until-wanted", test_panel_waits_until_wanted);
  g_test_add_func ("/table/panel-never-covers-the-ending", test_panel_never_covers_the_ending);
  g_test_add_func ("/table/panel-opens-before-it-is-laid-out",
                   test_panel_opens_before_it_is_laid_out);
  g_test_add_func ("/table/panel-leaves-nothing-pointed-at", test_panel_leaves_nothing_pointed_at);
  g_test_add_func ("/table/mau-mau-says-why-a-turn-passes", test_mau_mau_says_why_a_turn_passes);
  g_test_add_func ("/table/new-game-offers-the-way-back", test_new_game_offers_the_way_back);
  status = g_test_run ();
  driver_stop ();
  testing_remove_tree (runtime);

  return status;
}
