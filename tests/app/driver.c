#include "driver.h"

#include "shell/mallette-application.h"
#include "shell/widgets/mallette-illustration.h"

/* Only a failure is meant to reach this. */
#define PATIENCE_US (120 * G_USEC_PER_SEC)
#define SETTLING_FRAMES 4

MalletteWindow *window;

static MalletteApplication *application;
static char *home;

MalletteStore *
get_store (void)
{
  return mallette_window_get_store (window);
}

MalletteTable *
get_table (void)
{
  return MALLETTE_TABLE (mallette_window_get_page (window));
}

MallettePhase
get_phase (void)
{
  return mallette_referee_get_phase (mallette_table_get_referee (get_table ()));
}

MalletteView *
get_view (void)
{
  return mallette_table_get_view (get_table ());
}

void
drain (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

MallettePhase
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

void
type_target (int id)
{
  GtkWidget *focus = GTK_WIDGET (get_view ());

  gtk_widget_grab_focus (focus);
  while (mallette_control_get_target (focus) != id) {
    g_assert_true (gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD));
    focus = gtk_root_get_focus (GTK_ROOT (window));
    g_assert_true (gtk_widget_is_ancestor (focus, GTK_WIDGET (get_view ())));
  }

  g_signal_emit_by_name (focus, "clicked");
}

void
perform (const MalletteGesture *offered)
{
  MalletteStage *stage = mallette_view_get_stage (get_view ());
  MalletteGesture gesture = *offered;

  if (gesture.n_moves == 1 && gesture.targets[0] != MALLETTE_TARGET_CONTINUE) {
    mallette_stage_show_hint (stage, gesture.moves[0]);
    mallette_view_refresh (get_view ());
    gesture = stage->hint;
  }

  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && gesture.targets[i]; i++)
    type_target (gesture.targets[i]);
}

void
play_word (const char *word)
{
  MalletteMatch *match = mallette_table_get_match (get_table ());
  MalletteGesture gesture = { .n_moves = 1 };

  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_MOVE);
  g_assert_true (mallette_rules_read_move (mallette_match_get_game (match)->rules,
                                           mallette_match_get_state (match), word, gesture.moves));
  perform (&gesture);
}

GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);

  return found;
}

GtkWidget *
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

gboolean
shows (const char *text)
{
  drain ();

  return find_label (GTK_WIDGET (window), text) != NULL;
}

void
await_text (const char *text)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_US;

  while (!shows (text)) {
    if (g_get_monotonic_time () > deadline)
      g_error ("The window never showed: %s", text);
    g_usleep (1000);
  }
}

void
press (const char *label)
{
  await_text (label);
  g_signal_emit_by_name (
    gtk_widget_get_ancestor (find_label (GTK_WIDGET (window), label), GTK_TYPE_BUTTON), "clicked");
}

static GtkWidget *
find_button (GtkWidget *widget, const char *label)
{
  GtkWidget *found = NULL;

  if (GTK_IS_BUTTON (widget))
    return find_label (widget, label) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_button (child, label);

  return found;
}

static gboolean
count_frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  return --*(int *) data > 0;
}

void
await_frames (void)
{
  int n_frames = SETTLING_FRAMES;

  gtk_widget_add_tick_callback (GTK_WIDGET (window), count_frame_cb, &n_frames, NULL);
  while (n_frames > 0)
    g_main_context_iteration (NULL, TRUE);
  drain ();
}

void
await_picture (void)
{
  while (!mallette_view_is_current (get_view ()))
    g_main_context_iteration (NULL, TRUE);
}

/* A dialog is a window of its own or lies in the main one, by the version of libadwaita. */
gboolean
answer (const char *text, const char *label)
{
  g_autoptr (GList) windows = NULL;

  await_frames ();
  windows = gtk_window_list_toplevels ();
  for (GList *link = windows; link; link = link->next) {
    GtkWidget *around = find_label (link->data, text), *found = NULL;

    while (around && !found) {
      around = gtk_widget_get_parent (around);
      found = around ? find_button (around, label) : NULL;
    }

    if (found) {
      g_signal_emit_by_name (found, "clicked");
      return TRUE;
    }
  }

  return FALSE;
}

void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_table ()), action, NULL));
}

MalletteMatch *
sit_down (MalletteMatch *match, guint people)
{
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL,
                             people >> seat & 1 ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_RANDOM);
  mallette_match_get_facts (match)->seed = 1;
  /* The computer's own seeds come from here. */
  g_random_set_seed (1);
  mallette_window_show_match (window, match, NULL);
  mallette_match_unref (match);

  /* Until the page is laid out, it does not know that it is narrow. */
  while (gtk_widget_get_width (GTK_WIDGET (get_table ())) == 0)
    g_main_context_iteration (NULL, TRUE);

  return match;
}

void
driver_start (int *argc, char ***argv, int width, int height)
{
  GSettings *settings;

  home = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  testing_init (argc, argv);

  settings = mallette_settings_get ();
  g_settings_set_string (settings, "language", "en");
  g_settings_set_string (settings, "speed", "instant");
  g_settings_set_string (settings, "race", "off");
  g_settings_set_boolean (settings, "sound", FALSE);
  /* So that the box does not ask. */
  g_settings_set_boolean (settings, "club-rules", FALSE);
  g_settings_set (settings, "window", "(iib)", width, height, FALSE);

  application = mallette_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":minimize,maximize,close",
                "gtk-font-name", "Cantarell 11", NULL);
  g_application_activate (G_APPLICATION (application));
  window = MALLETTE_WINDOW (gtk_application_get_windows (GTK_APPLICATION (application))->data);
}

void
driver_stop (void)
{
  g_autoptr (MalletteStore) store = g_object_ref (get_store ());

  gtk_window_close (GTK_WINDOW (window));
  drain ();
  mallette_illustrations_wait ();
  mallette_store_flush (store);
  testing_remove_tree (home);
  g_clear_object (&application);
  g_clear_pointer (&home, g_free);
}

void
play_next_game (const char *label)
{
  press (label);
  while (!answer ("New to ", "Play") && !MALLETTE_IS_TABLE (mallette_window_get_page (window)))
    g_main_context_iteration (NULL, TRUE);
}
