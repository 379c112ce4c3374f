/* The library page, with other people's plugins installed beside ours. */

#include "driver.h"
#include "shell/library/mallette-tile.h"

static GtkWidget *
find_on_page (GType type)
{
  return find_widget (mallette_window_get_page (window), type);
}

static void
test_stranger_takes_its_place_on_the_first_screen (void)
{
  GtkWidget *title, *next;

  g_assert_nonnull (find_label (GTK_WIDGET (window), "Race Games"));
  g_assert_null (find_label (GTK_WIDGET (window), "Early birds"));

  await_text ("Skat");
  title = find_label (GTK_WIDGET (window), "Early birds");
  next = gtk_widget_get_next_sibling (gtk_widget_get_parent (title));
  g_assert_true (find_label (GTK_WIDGET (window), "Race Games") ==
                 gtk_widget_get_first_child (next));
}

static void
test_search (void)
{
  GtkEditable *search = GTK_EDITABLE (find_on_page (GTK_TYPE_SEARCH_ENTRY));

  gtk_editable_set_text (search, "ECHECS");
  g_signal_emit_by_name (search, "search-changed");
  g_assert_true (shows ("Chess"));
  g_assert_false (shows ("Skat"));

  gtk_editable_set_text (search, "no such game");
  await_text ("Try another name");
  /* With nothing to take the focus. */
  mallette_window_show_library (window);
  gtk_editable_set_text (search, "");
  await_text ("Skat");
}

/* A game's name and Enter lead to that game. */
static void
test_exact_name_comes_first (void)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));
  GtkEditable *search = GTK_EDITABLE (find_on_page (GTK_TYPE_SEARCH_ENTRY));

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i], *first;
    const char *name = mallette_game_translate (game, game->name);

    gtk_editable_set_text (search, name);
    g_signal_emit_by_name (search, "search-changed");
    first = mallette_tile_get_game (MALLETTE_TILE (find_on_page (MALLETTE_TYPE_TILE)));
    g_assert_cmpstr (mallette_game_translate (first, first->name), ==, name);
  }

  gtk_editable_set_text (search, "skat ");
  g_signal_emit_by_name (search, "activate");
  g_assert_cmpstr (
    adw_window_title_get_title (ADW_WINDOW_TITLE (find_on_page (ADW_TYPE_WINDOW_TITLE))), ==,
    "Skat");

  mallette_window_show_library (window);
  gtk_editable_set_text (search, "");
  await_text ("Race Games");
}

static void
test_filters (void)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (find_on_page (GTK_TYPE_MENU_BUTTON));
  GtkDropDown *seats;

  gtk_menu_button_popup (button);
  seats = GTK_DROP_DOWN (find_widget (GTK_WIDGET (button), GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected (seats, 3);
  gtk_menu_button_popdown (button);
  g_assert_true (shows ("Skat"));
  g_assert_false (shows ("Backgammon"));

  gtk_menu_button_popup (button);
  g_assert_true (find_widget (GTK_WIDGET (button), GTK_TYPE_DROP_DOWN) == GTK_WIDGET (seats));
  gtk_drop_down_set_selected (seats, 0);
  gtk_menu_button_popdown (button);
  g_assert_true (shows ("Backgammon"));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "app", "plugins", NULL);
  int status;

  g_setenv ("MALLETTE_PLUGIN_PATH", folder, TRUE);
  driver_start (&argc, &argv, 800, 600);

  g_test_add_func ("/library/stranger-takes-its-place-on-the-first-screen",
                   test_stranger_takes_its_place_on_the_first_screen);
  g_test_add_func ("/library/search", test_search);
  g_test_add_func ("/library/exact-name-comes-first", test_exact_name_comes_first);
  g_test_add_func ("/library/filters", test_filters);
  status = g_test_run ();

  driver_stop ();

  return status;
}
