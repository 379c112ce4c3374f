/* The library page, with other people's plugins installed beside ours. */

#include "driver.h"
#include "shell/library/mallette-saves.h"
#include "shell/library/mallette-welcome.h"
#include "shell/setup/mallette-rules-choice.h"
#include "shell/widgets/mallette-cover.h"

#define QUESTION "Your answer holds"
#define N_SAVES 12

static GtkWidget *
find_on_page (GType type)
{
  return find_widget (mallette_window_get_page (window), type);
}

/* The first that is in sight under @widget, or NULL. */
static MalletteTile *
find_tile (GtkWidget *widget)
{
  MalletteTile *found = NULL;

  if (MALLETTE_IS_TILE (widget))
    return MALLETTE_TILE (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find_tile (child) : NULL;

  return found;
}

static const MalletteGame *
get_first_game (void)
{
  return mallette_tile_get_game (find_tile (mallette_window_get_page (window)));
}

static void
search (const char *text)
{
  GtkEditable *entry = GTK_EDITABLE (find_on_page (GTK_TYPE_SEARCH_ENTRY));

  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "search-changed");
}

static GtkWidget *
find_around (GtkWidget *within, const char *text, GType type)
{
  return gtk_widget_get_ancestor (find_label (within, text), type);
}

static GtkWidget *
open_drawer (const char *label)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (
    find_around (GTK_WIDGET (window), label, GTK_TYPE_MENU_BUTTON));

  gtk_menu_button_popup (button);

  return GTK_WIDGET (gtk_menu_button_get_popover (button));
}

static void
tick (GtkWidget *within, const char *label)
{
  gtk_check_button_set_active (
    GTK_CHECK_BUTTON (find_around (within, label, GTK_TYPE_CHECK_BUTTON)), TRUE);
}

static const char *
get_title (void)
{
  return adw_window_title_get_title (ADW_WINDOW_TITLE (find_on_page (ADW_TYPE_WINDOW_TITLE)));
}

static void
test_stranger_takes_its_place_on_the_first_screen (void)
{
  GtkWidget *page = GTK_WIDGET (window);

  g_assert_nonnull (find_label (page, "Race games"));
  g_assert_nonnull (find_label (page, "Games evening"));
  g_assert_null (find_label (page, "Early birds"));

  await_text ("Early birds");
  g_assert_true (
    gtk_widget_get_next_sibling (find_around (page, "Early birds", MALLETTE_TYPE_SHELF)) ==
    find_around (page, "Race games", MALLETTE_TYPE_SHELF));
}

static void
test_search (void)
{
  search ("ECHECS");
  g_assert_true (shows ("Chess"));
  g_assert_false (shows ("Skat"));

  search ("no such game");
  g_assert_true (shows ("Try another name"));
  /* With nothing to take the focus. */
  mallette_window_show_library (window);
  press ("Show all games");
  g_assert_true (shows ("Skat"));
}

/* A game's name and Enter lead to that game. */
static void
test_exact_name_comes_first (void)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i], *first;
    const char *name = mallette_game_translate (game, game->name);

    search (name);
    first = get_first_game ();
    g_assert_cmpstr (mallette_game_translate (first, first->name), ==, name);
  }

  search ("skat ");
  g_signal_emit_by_name (find_on_page (GTK_TYPE_SEARCH_ENTRY), "activate");
  g_assert_cmpstr (get_title (), ==, "Skat");

  mallette_window_show_library (window);
  search ("");
}

static void
test_filters (void)
{
  GtkWidget *filters = open_drawer ("Filters");

  tick (filters, "3");
  g_assert_true (shows ("Skat"));
  g_assert_false (shows ("Backgammon"));

  tick (filters, "Hard");
  tick (gtk_widget_get_parent (find_label (filters, "Age of")), "10");
  g_assert_true (shows ("Filters (3)"));
  g_assert_true (shows ("Try another name"));

  gtk_popover_popdown (GTK_POPOVER (filters));
  press ("Show all games");
  g_assert_true (shows ("Backgammon"));
}

static void
test_jump_to_a_shelf (void)
{
  GtkWidget *page = mallette_window_get_page (window), *shelf;
  GtkWidget *scroller = find_around (page, "Race games", GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  shelf = find_around (page, "Backgammon", MALLETTE_TYPE_SHELF);
  while (gtk_widget_get_height (shelf) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_signal_emit_by_name (find_around (open_drawer ("Shelves"),
                                      mallette_shelf_get_title (MALLETTE_SHELF (shelf)),
                                      MALLETTE_TYPE_TILE),
                         "clicked");
  g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) == GTK_WIDGET (find_tile (shelf)));
  while (gtk_widget_compute_bounds (shelf, scroller, &bounds) && bounds.origin.y > 20)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
}

static void
test_suggestions_follow_the_table (void)
{
  MallettePeople *people = mallette_settings_get_people ();
  MallettePerson child = mallette_people_draft (people);
  g_autoptr (GPtrArray) games = NULL;
  GtkWidget *welcome = find_on_page (MALLETTE_TYPE_WELCOME);
  GtkWidget *face;

  child.name = (char *) "<Léo>";
  mallette_people_put (people, &child, 4);
  mallette_window_show_library (window);
  g_assert_true (shows ("To begin with"));

  face = gtk_widget_get_next_sibling (find_widget (welcome, GTK_TYPE_TOGGLE_BUTTON));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (face), TRUE);
  g_assert_true (shows ("For <Léo>"));
  g_assert_cmpint (get_first_game ()->age, ==, 4);

  games = mallette_welcome_list_games (MALLETTE_WELCOME (welcome));
  for (int i = 0; i < 3; i++) {
    gboolean suits = FALSE;

    press ("Surprise me");
    for (guint j = 0; j < games->len; j++) {
      const MalletteGame *game = games->pdata[j];

      suits |= g_str_equal (get_title (), mallette_game_translate (game, game->name));
    }
    g_assert_true (suits);
    mallette_window_show_library (window);
  }

  mallette_people_set_table (people, (const char *[]){ NULL });
}

static void
test_every_game_in_progress_is_listed (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("mau-mau", 2, .random_steps = 14);
  const MalletteSight *sight;
  MalletteState seen = { 0 };
  GtkWidget *shelf;
  int n_tiles = 0;

  mallette_match_set_seat (match, 0, "Ana", MALLETTE_LEVEL_HUMAN);
  for (int i = 0; i < N_SAVES; i++) {
    g_autofree char *name = g_strdup_printf ("mau-mau_%d.mallette", i);

    mallette_store_save (get_store (), name, match);
  }
  mallette_window_start_lesson (window, testing_get_game ("morris"));
  press ("Next");
  play_word ("place:a1");
  mallette_window_show_library (window);

  shelf = GTK_WIDGET (
    mallette_saves_get_shelf (MALLETTE_SAVES (find_on_page (MALLETTE_TYPE_SAVES))));
  g_assert_nonnull (find_label (shelf, "Ana, "));
  g_assert_nonnull (find_label (shelf, "day at "));
  sight = mallette_illustration_get_sight (
    MALLETTE_ILLUSTRATION (find_widget (shelf, MALLETTE_TYPE_ILLUSTRATION)));
  memcpy (&seen, mallette_match_get_state (match), sight->game->rules->state_size);
  sight->game->rules->observe (&seen, MALLETTE_NOBODY);
  g_assert_cmpmem (&sight->state, sight->game->rules->state_size, &seen,
                   sight->game->rules->state_size);

  press ("Show all (12)");
  drain ();
  for (GtkWidget *child = gtk_widget_get_first_child (shelf); child;
       child = gtk_widget_get_next_sibling (child))
    n_tiles += MALLETTE_IS_TILE (child);
  g_assert_cmpint (n_tiles, ==, N_SAVES);
}

static void
forget_the_answer (void)
{
  g_settings_reset (mallette_settings_get (), "club-rules");
  g_settings_reset (mallette_settings_get (), "lineups");
}

static MalletteRulebook
get_rules_of (MalletteMatch *match)
{
  return mallette_rulebook_of_setup (mallette_match_get_game (match),
                                     mallette_match_get_setup (match));
}

static void
play (const char *id)
{
  mallette_window_show_setup (window, testing_get_game (id));
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "clicked");
}

static void
test_rules_are_asked_once (void)
{
  static const char *const labels[] = { "Booklet rules", "Usual rules" };

  for (MalletteRulebook rules = 0; rules < G_N_ELEMENTS (labels); rules++) {
    forget_the_answer ();
    play ("goose");
    g_assert_true (MALLETTE_IS_TABLE (mallette_window_get_page (window)));

    play ("war");
    g_assert_false (MALLETTE_IS_TABLE (mallette_window_get_page (window)));
    g_assert_true (answer ("This box has its own booklet", labels[rules]));
    g_assert_cmpint (get_rules_of (mallette_table_get_match (get_table ())), ==, rules);

    play ("brandeln");
    g_assert_cmpint (get_rules_of (mallette_table_get_match (get_table ())), ==, rules);
  }
}

static void
test_page_follows_the_rules (void)
{
  GtkWidget *page = GTK_WIDGET (window);

  forget_the_answer ();
  mallette_window_show_setup (window, testing_get_game ("mau-mau"));
  g_assert_true (shows (QUESTION));
  tick (page, "Booklet rules");
  g_assert_true (shows ("do. Unless you choose otherwise"));
  g_assert_true (shows ("pecial sevens"));
  tick (page, "Usual rules");
  g_assert_true (shows ("do. A seven makes"));
  g_assert_false (shows ("pecial sevens"));

  mallette_window_show_setup (window, testing_get_game ("war"));
  g_assert_false (shows (QUESTION));
  g_assert_true (shows (". The ace beats everything"));
}

static void
test_covers_follow_the_rules (void)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (get_store ()));

  forget_the_answer ();
  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];
    g_autoptr (GtkWidget) cover = g_object_ref_sink (mallette_cover_new (game));

    for (int rules = 0; rules < 2 && mallette_rulebook_find_option (game) >= 0; rules++) {
      g_autoptr (MalletteMatch) match = NULL;

      mallette_rulebook_settle (rules);
      match = mallette_match_new_for_example (
        game, mallette_illustration_get_example (MALLETTE_ILLUSTRATION (cover)), NULL);
      g_assert_cmpint (get_rules_of (match), ==, rules);
    }
  }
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
  g_test_add_func ("/library/jump-to-a-shelf", test_jump_to_a_shelf);
  g_test_add_func ("/library/suggestions-follow-the-table", test_suggestions_follow_the_table);
  g_test_add_func ("/library/every-game-in-progress-is-listed",
                   test_every_game_in_progress_is_listed);
  g_test_add_func ("/library/rules-are-asked-once", test_rules_are_asked_once);
  g_test_add_func ("/library/page-follows-the-rules", test_page_follows_the_rules);
  g_test_add_func ("/library/covers-follow-the-rules", test_covers_follow_the_rules);
  status = g_test_run ();

  driver_stop ();

  return status;
}
