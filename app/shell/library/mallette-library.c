#include "mallette-library.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "mallette-drawer.h"
#include "mallette-filters.h"
#include "mallette-finder.h"
#include "mallette-saves.h"
#include "mallette-welcome.h"
#include "shell/challenges/mallette-daily-card.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/people/mallette-evening-card.h"
#include "shell/widgets/mallette-wrap-box.h"

/* Enough for the foot of the first screen. The other plugins, the suggestions and the games in
 * progress follow once it is drawn. */
#define FIRST_TILES 3
#define PLUGINS_AT_A_TIME 8
#define TILES_AT_A_TIME 12

#define INDEX_WIDTH 780
#define FILTERS_WIDTH 480
#define JUMP_MARGIN 12

/* Every shelf shows a list of tiles through @shelf_filter. During a search that lets nothing
 * through, and the tiles that match stand on one shelf of their own, the best first. */
struct _MalletteLibrary
{
  MallettePage parent_instance;

  GtkWidget *search;
  GtkMenuButton *menu_button;
  GtkMenuButton *index_button;
  GtkMenuButton *filter_button;
  GtkLabel *filter_label;
  GMenuModel *menu;
  GtkWidget *scroller;
  GtkWidget *room;
  GtkBox *front; /* what makes way for a search or a filter */
  GtkBox *shelves;
  GtkWidget *nothing; /* NULL until it is needed */

  MalletteDailyCard *daily;
  MalletteWelcome *welcome;
  MalletteSaves *saves;
  gboolean is_front_filled;

  MalletteFilters *filters; /* NULL until they are first opened */
  MalletteWishes wishes;
  MalletteFinder *finder;
  GtkSortListModel *found; /* has no model unless there is a search */

  GtkFilter *shelf_filter;
  GListStore *favourites;
  GListStore *families; /* a list of tiles for each */
  GtkWidget *last_fixed_shelf;
  GPtrArray *shelved; /* the games that have their tile */
  guint shelving_source;

  const MalletteGame *surprise; /* the last */
};

G_DEFINE_FINAL_TYPE (MalletteLibrary, mallette_library, MALLETTE_TYPE_PAGE)

static gboolean
is_narrowed (MalletteLibrary *self)
{
  return mallette_finder_is_searching (self->finder) || mallette_wishes_count (&self->wishes) > 0;
}

static gboolean
is_wanted (MalletteLibrary *self, const MalletteGame *game)
{
  return mallette_wishes_are_met (&self->wishes, game) &&
         mallette_finder_rank (self->finder, game) != MALLETTE_NOT_FOUND;
}

static gboolean
is_found_cb (gpointer tile, gpointer data)
{
  return is_wanted (data, mallette_tile_get_game (tile));
}

static gboolean
is_on_its_shelf_cb (gpointer tile, gpointer data)
{
  return !mallette_finder_is_searching (MALLETTE_LIBRARY (data)->finder) &&
         is_found_cb (tile, data);
}

static int
compare_ranks_cb (gconstpointer one, gconstpointer other, gpointer finder)
{
  return mallette_finder_rank (finder, mallette_tile_get_game ((gpointer) one)) -
         mallette_finder_rank (finder, mallette_tile_get_game ((gpointer) other));
}

/* Returns the list that fills it. */
static GListStore *
add_filtered_shelf (MalletteLibrary *self, const char *title)
{
  GListStore *tiles = g_list_store_new (MALLETTE_TYPE_TILE);
  g_autoptr (GtkFilterListModel) shown = gtk_filter_list_model_new (
    g_object_ref (G_LIST_MODEL (tiles)), g_object_ref (self->shelf_filter));

  gtk_box_append (self->shelves, GTK_WIDGET (mallette_shelf_new (title, G_LIST_MODEL (shown), 0)));

  return tiles;
}

/* Goes on through @games, and returns whether some are left. */
static gboolean
shelve_games (MalletteLibrary *self, GPtrArray *games, guint count)
{
  GListModel *families = G_LIST_MODEL (self->families);

  for (guint i = self->shelved->len; count > 0 && i < games->len; count--, i++) {
    const MalletteGame *game = games->pdata[i], *previous = i ? games->pdata[i - 1] : NULL;
    g_autoptr (GListStore) tiles = NULL;

    if (previous && g_str_equal (previous->family->title, game->family->title)) {
      tiles = g_list_model_get_item (families, g_list_model_get_n_items (families) - 1);
    } else {
      tiles = add_filtered_shelf (self, mallette_game_translate (game, game->family->title));
      g_list_store_append (self->families, tiles);
    }

    mallette_tiles_add_game (tiles, game);
    g_ptr_array_add (self->shelved, (gpointer) game);
  }

  return self->shelved->len < games->len;
}

/* The first screen was a guess. If a game from elsewhere belongs in it, the shelves start again. */
static gboolean
shelve_more (MalletteLibrary *self, guint count)
{
  GPtrArray *games = mallette_registry_get_games (mallette_page_get_registry (self));
  GtkWidget *shelf;

  if (self->shelved->len > 0 &&
      memcmp (self->shelved->pdata, games->pdata, self->shelved->len * sizeof (gpointer)) != 0) {
    while ((shelf = gtk_widget_get_next_sibling (self->last_fixed_shelf)))
      gtk_box_remove (self->shelves, shelf);
    g_list_store_remove_all (self->families);
    g_ptr_array_set_size (self->shelved, 0);
  }

  return shelve_games (self, games, count);
}

static gboolean
shelve_cb (gpointer data)
{
  MalletteLibrary *self = data;

  if (mallette_registry_load_more (mallette_page_get_registry (self), PLUGINS_AT_A_TIME))
    return G_SOURCE_CONTINUE;

  if (!self->is_front_filled) {
    mallette_library_refresh (self);
    return G_SOURCE_CONTINUE;
  }

  if (shelve_more (self, TILES_AT_A_TIME))
    return G_SOURCE_CONTINUE;

  self->shelving_source = 0;

  return G_SOURCE_REMOVE;
}

static gboolean
first_frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (widget);

  self->shelving_source = g_idle_add_full (G_PRIORITY_LOW, shelve_cb, self, NULL);

  return G_SOURCE_REMOVE;
}

/* Those that have something in sight, from the top. */
static GPtrArray *
list_shelves (MalletteLibrary *self)
{
  GPtrArray *shelves = g_ptr_array_new ();
  MalletteShelf *saves = mallette_saves_get_shelf (self->saves);

  if (!is_narrowed (self) && mallette_shelf_get_first (saves))
    g_ptr_array_add (shelves, saves);

  for (GtkWidget *shelf = gtk_widget_get_first_child (GTK_WIDGET (self->shelves)); shelf;
       shelf = gtk_widget_get_next_sibling (shelf)) {
    if (mallette_shelf_get_first (MALLETTE_SHELF (shelf)))
      g_ptr_array_add (shelves, shelf);
  }

  return shelves;
}

static void
scroll_to (MalletteLibrary *self, double y)
{
  gtk_adjustment_set_value (
    gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), y);
}

static void
add_nothing (MalletteLibrary *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Voir tous les jeux"), "halign",
                                    GTK_ALIGN_CENTER, "action-name", "library.show-all", NULL);

  gtk_widget_add_css_class (button, "pill");
  self->nothing = g_object_new (ADW_TYPE_STATUS_PAGE, "vexpand", TRUE, "icon-name",
                                "edit-find-symbolic", "title", _ ("Aucun jeu ne correspond"),
                                "description", _ ("Essayez un autre nom, ou retirez un filtre."),
                                "child", button, NULL);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->scroller)), self->nothing);
}

static void
update_emptiness (MalletteLibrary *self)
{
  g_autoptr (GPtrArray) shelves = list_shelves (self);
  gboolean is_empty = shelves->len == 0 && is_narrowed (self);

  if (is_empty && !self->nothing)
    add_nothing (self);
  if (self->nothing)
    gtk_widget_set_visible (self->nothing, is_empty);
  gtk_widget_set_visible (self->scroller, !is_empty);
  gtk_widget_set_sensitive (GTK_WIDGET (self->index_button), !is_empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.surprise", !is_empty);
}

static void
fill_found (MalletteLibrary *self)
{
  g_autoptr (GtkFilterListModel) matching = gtk_filter_list_model_new (
    G_LIST_MODEL (gtk_flatten_list_model_new (g_object_ref (G_LIST_MODEL (self->families)))),
    GTK_FILTER (gtk_custom_filter_new (is_found_cb, self, NULL)));

  gtk_sort_list_model_set_model (self->found, G_LIST_MODEL (matching));
}

static void
update_filter_button (MalletteLibrary *self)
{
  int count = mallette_wishes_count (&self->wishes);
  /* Translators: %d is the number of those that are set. */
  g_autofree char *counted = g_strdup_printf (_ ("Filtres (%d)"), count);
  const char *label = count > 0 ? counted : _ ("Filtres");

  gtk_label_set_text (self->filter_label, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->filter_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  mallette_set_css_class (GTK_WIDGET (self->filter_button), "set", count > 0);
}

static void
filter_changed_cb (MalletteLibrary *self)
{
  if (!self->shelved)
    return;

  shelve_more (self, G_MAXUINT);

  /* A tile must leave one shelf before it comes to another. */
  gtk_sort_list_model_set_model (self->found, NULL);
  if (self->filters)
    self->wishes = mallette_filters_get_wishes (self->filters);
  mallette_finder_set_text (self->finder, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  gtk_filter_changed (self->shelf_filter, GTK_FILTER_CHANGE_DIFFERENT);
  if (mallette_finder_is_searching (self->finder))
    fill_found (self);

  gtk_widget_set_visible (GTK_WIDGET (self->front), !is_narrowed (self));
  update_filter_button (self);
  update_emptiness (self);
  scroll_to (self, 0);
}

/* Popovers are made when they are first opened, which spares the first frame. */
static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_menu_model (button, MALLETTE_LIBRARY (data)->menu);
}

static void
create_filters_cb (GtkMenuButton *button, gpointer data)
{
  MalletteLibrary *self = data;

  if (!self->filters) {
    self->filters = g_object_new (MALLETTE_TYPE_FILTERS, NULL);
    g_signal_connect_swapped (self->filters, "changed", G_CALLBACK (filter_changed_cb), self);
    gtk_menu_button_set_popover (button, GTK_WIDGET (self->filters));
  }

  mallette_drawer_fit (GTK_POPOVER (self->filters), data, FILTERS_WIDTH);
}

/* A cover for each shelf. */
static GtkWidget *
index_new (MalletteLibrary *self)
{
  g_autoptr (GListStore) tiles = g_list_store_new (MALLETTE_TYPE_TILE);
  g_autoptr (GPtrArray) shelves = list_shelves (self);
  MalletteShelf *index = mallette_shelf_new (_ ("Rayons"), G_LIST_MODEL (tiles),
                                             MALLETTE_SHELF_FLAT);

  for (guint i = 0; i < shelves->len; i++) {
    MalletteShelf *shelf = shelves->pdata[i];

    mallette_tiles_add_shelf (tiles, mallette_tile_get_game (mallette_shelf_get_first (shelf)),
                              mallette_shelf_get_title (shelf), mallette_shelf_count (shelf),
                              (int) i);
  }

  return GTK_WIDGET (index);
}

static void
create_index_cb (GtkMenuButton *button, gpointer data)
{
  GtkWidget *popover = gtk_popover_new ();

  shelve_more (data, G_MAXUINT);
  mallette_drawer_fill (GTK_POPOVER (popover), index_new (data));
  gtk_menu_button_set_popover (button, popover);
  mallette_drawer_fit (GTK_POPOVER (popover), data, INDEX_WIDTH);
}

static void
jump_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (widget);
  g_autoptr (GPtrArray) shelves = list_shelves (self);
  guint index = g_variant_get_int32 (parameter);
  graphene_rect_t bounds;

  gtk_menu_button_popdown (self->index_button);
  if (index >= shelves->len)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (mallette_shelf_get_first (shelves->pdata[index])));
  if (gtk_widget_compute_bounds (shelves->pdata[index], self->room, &bounds))
    scroll_to (self, bounds.origin.y - JUMP_MARGIN);
}

/* Among the games in sight if some have been left out, else among those that suit the table. */
static void
surprise_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (widget);
  GPtrArray *all = mallette_registry_get_games (mallette_page_get_registry (self));
  g_autoptr (GPtrArray) games = is_narrowed (self) ? g_ptr_array_new ()
                                                   : mallette_welcome_list_games (self->welcome);

  for (guint i = 0; is_narrowed (self) && i < all->len; i++) {
    if (is_wanted (self, all->pdata[i]))
      g_ptr_array_add (games, all->pdata[i]);
  }

  if (games->len > 1)
    g_ptr_array_remove (games, (gpointer) self->surprise);
  if (games->len == 0)
    return;

  self->surprise = games->pdata[g_random_int_range (0, (int) games->len)];
  gtk_widget_activate_action (widget, "win.setup", "s", self->surprise->id);
}

/* What was typed elsewhere has come here, and Enter must too. */
static void
search_started_cb (MalletteLibrary *self)
{
  gtk_widget_grab_focus (self->search);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

static void
search_activate_cb (MalletteLibrary *self)
{
  g_autoptr (GPtrArray) shelves = NULL;

  filter_changed_cb (self);
  shelves = list_shelves (self);
  if (shelves->len > 0)
    g_signal_emit_by_name (mallette_shelf_get_first (shelves->pdata[0]), "clicked");
}

static void
stop_search_cb (MalletteLibrary *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static void
show_all_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (widget);

  stop_search_cb (self);
  if (self->filters)
    mallette_filters_clear (self->filters);
  filter_changed_cb (self);
  gtk_widget_grab_focus (widget);
}

static void
update_favourites (MalletteLibrary *self)
{
  g_auto (GStrv) ids = g_settings_get_strv (mallette_settings_get (), "favourites");
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  for (int i = 0; ids[i]; i++) {
    const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self), ids[i],
                                                       NULL);

    if (game)
      g_ptr_array_add (games, (gpointer) game);
  }

  mallette_tiles_set_games (self->favourites, games);
}

void
mallette_library_refresh (MalletteLibrary *self)
{
  self->is_front_filled = TRUE;
  mallette_daily_card_refresh (self->daily);
  mallette_welcome_refresh (self->welcome);
  mallette_saves_refresh (self->saves);
  update_favourites (self);
  update_emptiness (self);
}

static gboolean
mallette_library_grab_focus (GtkWidget *widget)
{
  /* Not the search entry, whose cursor would blink. Typing reaches it all the same. */
  return gtk_widget_grab_focus (MALLETTE_LIBRARY (widget)->scroller);
}

/* Focuses the first button under @widget that has not scrolled out of @scroller. */
static gboolean
focus_first_in_view (GtkWidget *widget, GtkWidget *scroller)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (GTK_IS_BUTTON (widget))
    return gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.origin.y >= 0 &&
           gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (focus_first_in_view (child, scroller))
      return TRUE;
  }

  return FALSE;
}

/* From the scroller itself, GTK finds nothing by an arrow, and goes back to the top by Tab. */
static gboolean
enter_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *scroller = MALLETTE_LIBRARY (widget)->scroller;

  return gtk_widget_is_focus (scroller) && focus_first_in_view (scroller, scroller);
}

static void
search_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (MALLETTE_LIBRARY (widget)->search);
}

static void
add_shelves (MalletteLibrary *self)
{
  g_autoptr (GPtrArray)
    first = mallette_registry_guess_first_games (mallette_page_get_registry (self), FIRST_TILES);

  self->finder = mallette_finder_new ();
  self->found = gtk_sort_list_model_new (
    NULL, GTK_SORTER (gtk_custom_sorter_new (compare_ranks_cb, self->finder, NULL)));
  gtk_box_append (self->shelves, GTK_WIDGET (mallette_shelf_new (_ ("Jeux trouvés"),
                                                                 G_LIST_MODEL (self->found), 0)));

  self->shelf_filter = GTK_FILTER (gtk_custom_filter_new (is_on_its_shelf_cb, self, NULL));
  self->favourites = add_filtered_shelf (self, _ ("Favoris"));
  self->last_fixed_shelf = gtk_widget_get_last_child (GTK_WIDGET (self->shelves));
  self->families = g_list_store_new (G_TYPE_LIST_MODEL);
  self->shelved = g_ptr_array_new ();
  update_favourites (self);
  shelve_games (self, first, FIRST_TILES);
}

static void
add_invitations (MalletteLibrary *self)
{
  GtkWidget *row = mallette_wrap_box_new (12, 0);
  GtkWidget *evening = mallette_evening_card_new (mallette_page_get_store (self));

  self->daily = mallette_daily_card_new (mallette_page_get_store (self), TRUE);
  g_object_set (evening, "hexpand", TRUE, "width-request", MALLETTE_DAILY_CARD_WIDTH, NULL);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (row), evening);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (row), GTK_WIDGET (self->daily));
  gtk_box_append (self->front, row);
}

static void
mallette_library_constructed (GObject *object)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (object);
  MalletteStore *store = mallette_page_get_store (self);

  G_OBJECT_CLASS (mallette_library_parent_class)->constructed (object);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->index_button, create_index_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->filter_button, create_filters_cb, self, NULL);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));

  self->welcome = mallette_welcome_new (mallette_page_get_registry (self));
  self->saves = mallette_saves_new (store);
  add_invitations (self);
  gtk_box_append (self->front, GTK_WIDGET (self->welcome));
  gtk_box_append (self->front, GTK_WIDGET (self->saves));
  add_shelves (self);

  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);
  g_signal_connect_object (store, "moved", G_CALLBACK (mallette_library_refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
mallette_library_dispose (GObject *object)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (object);

  g_clear_pointer (&self->shelved, g_ptr_array_unref);
  g_clear_handle_id (&self->shelving_source, g_source_remove);
  g_clear_object (&self->shelf_filter);
  g_clear_object (&self->favourites);
  g_clear_object (&self->families);
  g_clear_object (&self->found);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_LIBRARY);

  G_OBJECT_CLASS (mallette_library_parent_class)->dispose (object);
  g_clear_pointer (&self->finder, mallette_finder_free);
}

static void
mallette_library_class_init (MalletteLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mallette_library_constructed;
  G_OBJECT_CLASS (klass)->dispose = mallette_library_dispose;
  widget_class->grab_focus = mallette_library_grab_focus;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-library.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, index_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, filter_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, filter_label);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, menu);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, scroller);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, room);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, front);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, shelves);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);

  gtk_widget_class_install_action (widget_class, "library.search", NULL, search_cb);
  gtk_widget_class_install_action (widget_class, "library.show-all", NULL, show_all_cb);
  gtk_widget_class_install_action (widget_class, "library.surprise", NULL, surprise_cb);
  gtk_widget_class_install_action (widget_class, "library.jump", "i", jump_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.search",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, enter_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, enter_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Tab, 0, enter_cb, NULL);
}

static void
mallette_library_init (MalletteLibrary *self)
{
}
