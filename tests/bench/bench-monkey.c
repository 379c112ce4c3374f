/* bench-monkey [--round N] [--pranks N] [GAME...]: clicks, drags, keys, resizes and changes of
 * language and style at every table, through the X server, with warnings fatal. It prints each
 * prank before playing it. A round gives the same pranks, though not at the same moments. */

#include <unistd.h>

#include "app/driver.h"
#include "bench.h"
#include "shell/study/editor/mallette-editor-page.h"

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 320
#define MOST_WIDTH 1240
#define MOST_HEIGHT 780
#define HANG_SECONDS 60
#define HEADER_HEIGHT 56

#define PICK(array) (array)[below (G_N_ELEMENTS (array))]

static int seed = 1, n_pranks = 40;
static int n_played, n_moves;
static MalletteRandom chance;

static int
below (int limit)
{
  return mallette_random_below (&chance, limit);
}

/* It returns with the events queued, so that they may come before the next frame. */
G_GNUC_PRINTF (1, 2)
static void
send_input (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *words = NULL, *command = NULL;
  va_list args;

  va_start (args, format);
  words = g_strdup_vprintf (format, args);
  va_end (args);
  g_print (" %s;", words);
  command = g_strconcat ("xdotool ", words, NULL);
  g_spawn_command_line_sync (command, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
}

static graphene_point_t
pick_point (void)
{
  double x = mallette_random_unit (&chance), y = mallette_random_unit (&chance);

  return GRAPHENE_POINT_INIT (x * gtk_widget_get_width (GTK_WIDGET (window)),
                              y * gtk_widget_get_height (GTK_WIDGET (window)));
}

/* Leaves @point as it is if the target @id is not laid out. */
static void
find_target (int id, graphene_point_t *point)
{
  GtkWidget *control = gtk_widget_get_first_child (GTK_WIDGET (get_view ()));
  graphene_rect_t bounds;

  while (control && mallette_control_get_target (control) != id)
    control = gtk_widget_get_next_sibling (control);
  if (control && gtk_widget_compute_bounds (control, GTK_WIDGET (window), &bounds) &&
      bounds.origin.x >= 0 && bounds.origin.y >= 0)
    graphene_rect_get_center (&bounds, point);
}

static void
drag_between (graphene_point_t from, graphene_point_t to)
{
  /* From the header, it would carry the window off. */
  send_input ("mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f mouseup 1", from.x,
              MAX (from.y, HEADER_HEIGHT), to.x, to.y);
}

static void
click (void)
{
  static const int buttons[] = { 1, 1, 1, 1, 3, 5 };
  graphene_point_t point = pick_point ();

  send_input ("mousemove %.0f %.0f click --delay 0 %d", point.x, point.y, PICK (buttons));
}

static void
drag (void)
{
  graphene_point_t from = pick_point ();

  drag_between (from, pick_point ());
}

/* Begins a move that is on offer, or drags it through. */
static void
play (void)
{
  int number = below (G_MAXINT);
  graphene_point_t from = pick_point (), to = from;
  GArray *gestures = NULL;

  await_frames ();
  if (MALLETTE_IS_TABLE (mallette_window_get_page (window)) &&
      mallette_match_get_people (mallette_window_get_match (window))) {
    /* Otherwise it would seldom have the turn. */
    if (number % 4 != 0)
      wait_for_person ();
    await_frames ();
    gestures = mallette_view_get_stage (get_view ())->picture->gestures;
  }

  if (gestures && gestures->len > 0) {
    const int *targets =
      g_array_index (gestures, MalletteGesture, number / 4 % gestures->len).targets;

    find_target (targets[0], &from);
    find_target (targets[targets[1] != 0], &to);
  }
  drag_between (from, to);
}

static void
press_key (void)
{
  static const char *const keys[] = {
    "F9",           "F9",           "F9",      "F1",        "F2",
    "Escape",       "space",        "Return",  "Tab",       "Left",
    "Down",         "shift+Tab",    "Page_Up", "Page_Down", "ctrl+z",
    "ctrl+h",       "ctrl+e",       "ctrl+r",  "ctrl+t",    "ctrl+n",
    "ctrl+Home",    "ctrl+shift+z", "ctrl+m",  "ctrl+p",    "ctrl+Delete",
    "ctrl+shift+e", "shift+Return", "s",       "1",
  };

  send_input ("key --delay 0 %s", PICK (keys));
}

static void
resize (void)
{
  int width = LEAST_WIDTH + below (MOST_WIDTH - LEAST_WIDTH);
  int height = LEAST_HEIGHT + below (MOST_HEIGHT - LEAST_HEIGHT);

  g_print (" from %d to %d × %d;", gtk_widget_get_width (GTK_WIDGET (window)), width, height);
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
}

static void
set (const char *key, const char *value)
{
  g_print (" %s %s;", key, value);
  g_settings_set_string (mallette_settings_get (), key, value);
}

static void
change_language (void)
{
  static const char *const languages[] = { "fr", "en", "de", "es", "it" };

  set ("language", PICK (languages));
}

static void
change_style (void)
{
  static const char *const speeds[] = { "normal", "fast", "instant" };

  set ("speed", PICK (speeds));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      below (2) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

static void
close_dialogs (gboolean only_choosers)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next) {
    if (link->data != window && gtk_widget_get_visible (link->data) &&
        (!only_choosers || g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkFileChooserDialog"))) {
      gtk_window_close (link->data);
      return;
    }
  }
}

/* With no window manager, a drag on a frame makes GTK warn or stall, even in an empty window. */
static void
fix_frames (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next)
    gtk_window_set_resizable (link->data, FALSE);
}

static void
open_table (const MalletteGame *game, guint people)
{
  await_frames ();
  close_dialogs (FALSE);
  sit_down (testing_match (game->id, g_bit_nth_msf (game->seats, -1)), people);
}

static void
pester (const MalletteGame *game)
{
  static void (*const pranks[]) (void) = {
    play,
    play,
    play,
    play,
    play,
    play,
    press_key,
    press_key,
    press_key,
    press_key,
    press_key,
    press_key,
    click,
    click,
    drag,
    resize,
    resize,
    resize,
    change_language,
    change_style,
  };

  chance = mallette_random_new (seed, g_str_hash (game->id));
  g_print ("\n%s:", game->id);
  for (int i = 0; i < n_pranks; i++) {
    GtkWidget *page = mallette_window_get_page (window);
    guint people = below (4) == 0 ? 3 : 1;

    alarm (HANG_SECONDS);
    /* From other pages it could invite guests. */
    if (i == 0 || !(MALLETTE_IS_TABLE (page) || MALLETTE_IS_EDITOR_PAGE (page)))
      open_table (game, people);

    fix_frames ();
    PICK (pranks) ();
    n_played++;
    if (below (2))
      await_frames ();
    else
      g_main_context_iteration (NULL, FALSE);
    /* It must not save files among the user's own. */
    close_dialogs (TRUE);
  }
}

static gboolean
count_move_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  n_moves++;

  return TRUE;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "round", 0, 0, G_OPTION_ARG_INT, &seed, "The seed", "N" },
    { "pranks", 0, 0, G_OPTION_ARG_INT, &n_pranks, "The pranks at each table", "N" },
    { NULL },
  };
  GActionMap *application;

  driver_start (&argc, &argv, MOST_WIDTH, MOST_HEIGHT);
  application = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":", NULL);
  g_action_map_remove_action (application, "quit");
  g_action_map_remove_action (application, "about");
  g_action_map_remove_action (G_ACTION_MAP (window), "guests");

  g_type_class_unref (g_type_class_ref (MALLETTE_TYPE_VIEW));
  g_signal_add_emission_hook (g_signal_lookup ("chosen", MALLETTE_TYPE_VIEW), 0, count_move_cb,
                              NULL, NULL);

  bench_for_games (argc, argv, entries, pester);
  g_print ("\n");
  /* A monkey whose input goes astray proves nothing. */
  bench_report ("Warnings drawn by the monkey", "none", n_moves > 0,
                "None in %d pranks, which made %d moves", n_played, n_moves);
  driver_stop ();

  return 0;
}
