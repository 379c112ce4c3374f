#include "mallette-library.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "mallette-filters.h"
#include "mallette-tile.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-search-filter.h"
#include "shell/mallette-settings.h"

/* Enough for the first screen. The other plugins and their tiles follow once it is drawn. */
#define FIRST_TILES 10
#define PLUGINS_AT_A_TIME 8
#define TILES_AT_A_TIME 12
#define MAX_IN_PROGRESS 10

/* Every shelf shows a list of tiles through @shelf_filter. During a search that lets nothing
 * through, and the tiles that match stand on one shelf of their own, the best first. */
struct _MalletteLibrary
{
  MallettePage parent_instance;

  GtkWidget *search;
  GtkMenuButton *filter_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkWidget *scroller;
  GtkBox *shelves;
  GtkWidget *nothing;

  MalletteFilters *filters; /* NULL until they are first opened */
  GtkFilter *shelf_filter;
  GListStore *in_progress;
  GListStore *favourites;
  GListStore *families; /* a list of tiles for each */
  GtkWidget *last_fixed_shelf;

  MalletteSearchFilter *search_filter;
  GtkSortListModel *found; /* has no model unless there is a search */
  gboolean searching;

  GPtrArray *shelved; /* the games that have their tile */
  guint shelving_source;
};

G_DEFINE_FINAL_TYPE (MalletteLibrary, mallette_library, MALLETTE_TYPE_PAGE)

static gboolean
passes_filters_cb (gpointer tile, gpointer data)
{
  MalletteLibrary *self = data;
  const MalletteGame *game = mallette_tile_get_game (tile);

  return !game || !self->filters || mallette_filters_let_through (self->filters, game);
}

static gboolean
is_on_its_shelf_cb (gpointer tile, gpointer data)
{
  return !MALLETTE_LIBRARY (data)->searching && passes_filters_cb (tile, data);
}

static char *
describe_cb (gpointer tile, gpointer data)
{
  return mallette_tile_describe (tile);
}

static int
compare_ranks_cb (gconstpointer one, gconstpointer other, gpointer filter)
{
  const char *text = mallette_search_filter_get_text (filter);

  return mallette_tile_rank ((gpointer) one, text) - mallette_tile_rank ((gpointer) other, text);
}

static GtkWidget *
take_tile_cb (gpointer tile, gpointer data)
{
  return g_object_ref (tile);
}

static void
show_if_filled (GtkWidget *section, guint position, guint removed, guint added, GListModel *tiles)
{
  gtk_widget_set_visible (section, g_list_model_get_n_items (tiles) > 0);
}

static void
tile_activated_cb (GtkFlowBox *shelf, MalletteTile *tile)
{
  mallette_tile_open (tile);
}

/* @tiles must still be empty. */
static GtkWidget *
add_shelf (MalletteLibrary *self, const char *title, GListModel *tiles)
{
  GtkWidget *section = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 10, "visible", FALSE, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 10,
                                     NULL);
  GtkWidget *shelf = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "min-children-per-line", 2,
                                   "max-children-per-line", 7, "row-spacing", 12, "column-spacing",
                                   12, NULL);

  gtk_widget_add_css_class (heading, "title-3");
  gtk_widget_add_css_class (shelf, "shelf");
  gtk_accessible_update_property (GTK_ACCESSIBLE (shelf), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_flow_box_bind_model (GTK_FLOW_BOX (shelf), tiles, take_tile_cb, NULL, NULL);
  g_signal_connect (shelf, "child-activated", G_CALLBACK (tile_activated_cb), NULL);
  g_signal_connect_object (tiles, "items-changed", G_CALLBACK (show_if_filled), section,
                           G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (section), heading);
  gtk_box_append (GTK_BOX (section), shelf);
  gtk_box_append (self->shelves, section);

  return section;
}

/* Returns the list that fills it. */
static GListStore *
add_filtered_shelf (MalletteLibrary *self, const char *title)
{
  GListStore *tiles = g_list_store_new (MALLETTE_TYPE_TILE);
  g_autoptr (GtkFilterListModel) shown = gtk_filter_list_model_new (
    g_object_ref (G_LIST_MODEL (tiles)), g_object_ref (self->shelf_filter));

  add_shelf (self, title, G_LIST_MODEL (shown));

  return tiles;
}

static void
add_tile (GListStore *tiles, MalletteTile *tile)
{
  g_list_store_append (tiles, tile);
  g_object_unref (tile);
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

    add_tile (tiles, mallette_tile_new (game, NULL));
    g_ptr_array_add (self->shelved, (gpointer) game);
  }

  return self->shelved->len < games->len;
}

/* The first screen was a guess. If a game from elsewhere belongs in it, the shelves start again. */
static gboolean
shelve_more (MalletteLibrary *self, guint count)
{
  GPtrArray *games = mallette_registry_get_games (mallette_page_get_registry (self));
  GtkWidget *section;

  if (self->shelved->len > 0 &&
      memcmp (self->shelved->pdata, games->pdata, self->shelved->len * sizeof (gpointer)) != 0) {
    while ((section = gtk_widget_get_next_sibling (self->last_fixed_shelf)))
      gtk_box_remove (self->shelves, section);
    g_list_store_remove_all (self->families);
    g_ptr_array_set_size (self->shelved, 0);
  }

  return shelve_games (self, games, count);
}

static gboolean
shelve_cb (gpointer data)
{
  MalletteLibrary *self = data;

  if (mallette_registry_load_more (mallette_page_get_registry (self), PLUGINS_AT_A_TIME) ||
      shelve_more (self, TILES_AT_A_TIME))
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

/* NULL if no tile is left. */
static MalletteTile *
find_first_tile (MalletteLibrary *self)
{
  for (GtkWidget *section = gtk_widget_get_first_child (GTK_WIDGET (self->shelves)); section;
       section = gtk_widget_get_next_sibling (section)) {
    if (gtk_widget_get_visible (section))
      return MALLETTE_TILE (
        gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (gtk_widget_get_last_child (section)), 0));
  }

  return NULL;
}

static void
update_emptiness (MalletteLibrary *self)
{
  gboolean is_empty = !find_first_tile (self);

  gtk_widget_set_visible (self->scroller, !is_empty);
  gtk_widget_set_visible (self->nothing, is_empty);
}

static void
fill_found (MalletteLibrary *self)
{
  GtkMultiFilter *both = GTK_MULTI_FILTER (gtk_every_filter_new ());
  g_autoptr (GtkFilterListModel) matching = NULL;

  gtk_multi_filter_append (both,
                           GTK_FILTER (gtk_custom_filter_new (passes_filters_cb, self, NULL)));
  gtk_multi_filter_append (both, g_object_ref (GTK_FILTER (self->search_filter)));
  matching = gtk_filter_list_model_new (
    G_LIST_MODEL (gtk_flatten_list_model_new (g_object_ref (G_LIST_MODEL (self->families)))),
    GTK_FILTER (both));

  gtk_sort_list_model_set_model (self->found, G_LIST_MODEL (matching));
  gtk_adjustment_set_value (
    gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static void
filter_changed_cb (MalletteLibrary *self)
{
  if (!self->shelved)
    return;

  mallette_set_css_class (GTK_WIDGET (self->filter_button), "accent",
                          self->filters && mallette_filters_are_set (self->filters));
  shelve_more (self, G_MAXUINT);

  /* A tile must leave one shelf before it comes to another. */
  gtk_sort_list_model_set_model (self->found, NULL);
  mallette_search_filter_read (self->search_filter, GTK_EDITABLE (self->search));
  self->searching = *mallette_search_filter_get_text (self->search_filter) != '\0';
  gtk_filter_changed (self->shelf_filter, GTK_FILTER_CHANGE_DIFFERENT);
  if (self->searching)
    fill_found (self);

  update_emptiness (self);
}

/* Popovers are made when they are first opened, which spares the first frame. */
static void
create_popover_cb (GtkMenuButton *button, gpointer data)
{
  MalletteLibrary *self = data;

  if (gtk_menu_button_get_popover (button))
    return;

  if (button == self->menu_button) {
    gtk_menu_button_set_menu_model (button, self->menu);
  } else {
    self->filters = g_object_new (MALLETTE_TYPE_FILTERS, NULL);
    g_signal_connect_swapped (self->filters, "changed", G_CALLBACK (filter_changed_cb), self);
    gtk_menu_button_set_popover (button, GTK_WIDGET (self->filters));
  }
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
  filter_changed_cb (self);
  if (find_first_tile (self))
    mallette_tile_open (find_first_tile (self));
}

static void
stop_search_cb (MalletteLibrary *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

void
mallette_library_refresh (MalletteLibrary *self)
{
  g_auto (GStrv) saves = mallette_store_list (mallette_page_get_store (self));
  g_auto (GStrv) favourites = g_settings_get_strv (mallette_settings_get (), "favourites");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_list_store_remove_all (self->in_progress);
  for (int i = 0; saves[i] && g_hash_table_size (seen) < MAX_IN_PROGRESS; i++) {
    g_autofree char *id = mallette_store_get_game_id (saves[i]);
    const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self), id, NULL);

    if (!g_hash_table_add (seen, g_strdup (id)))
      continue;

    if (game)
      add_tile (self->in_progress, mallette_tile_new (game, saves[i]));
    else
      add_tile (self->in_progress, mallette_tile_new_for_orphan (id, saves[i]));
  }

  g_list_store_remove_all (self->favourites);
  for (int i = 0; favourites[i]; i++) {
    const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self),
                                                       favourites[i], NULL);

    if (game)
      add_tile (self->favourites, mallette_tile_new (game, NULL));
  }

  update_emptiness (self);
}

static gboolean
mallette_library_grab_focus (GtkWidget *widget)
{
  /* Not the search entry, whose cursor would blink. Typing reaches it all the same. */
  return gtk_widget_grab_focus (MALLETTE_LIBRARY (widget)->scroller);
}

static void
search_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (MALLETTE_LIBRARY (widget)->search);
}

static void
mallette_library_constructed (GObject *object)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (object);
  g_autoptr (GPtrArray)
    first = mallette_registry_guess_first_games (mallette_page_get_registry (self), FIRST_TILES);

  G_OBJECT_CLASS (mallette_library_parent_class)->constructed (object);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->filter_button, create_popover_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_popover_cb, self, NULL);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));

  self->search_filter = mallette_search_filter_new (describe_cb, NULL);
  self->found = gtk_sort_list_model_new (
    NULL, GTK_SORTER (gtk_custom_sorter_new (compare_ranks_cb, g_object_ref (self->search_filter),
                                             g_object_unref)));
  add_shelf (self, _ ("Jeux trouvés"), G_LIST_MODEL (self->found));

  self->shelf_filter = GTK_FILTER (gtk_custom_filter_new (is_on_its_shelf_cb, self, NULL));
  self->in_progress = add_filtered_shelf (self, _ ("Parties en cours"));
  self->favourites = add_filtered_shelf (self, _ ("Favoris"));
  self->last_fixed_shelf = gtk_widget_get_last_child (GTK_WIDGET (self->shelves));
  self->families = g_list_store_new (G_TYPE_LIST_MODEL);
  self->shelved = g_ptr_array_new ();
  shelve_games (self, first, FIRST_TILES);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);
  g_signal_connect_object (mallette_page_get_store (self), "moved",
                           G_CALLBACK (mallette_library_refresh), self, G_CONNECT_SWAPPED);
  mallette_library_refresh (self);
}

static void
mallette_library_dispose (GObject *object)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (object);

  g_clear_pointer (&self->shelved, g_ptr_array_unref);
  g_clear_handle_id (&self->shelving_source, g_source_remove);
  g_clear_object (&self->shelf_filter);
  g_clear_object (&self->in_progress);
  g_clear_object (&self->favourites);
  g_clear_object (&self->families);
  g_clear_object (&self->search_filter);
  g_clear_object (&self->found);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_LIBRARY);

  G_OBJECT_CLASS (mallette_library_parent_class)->dispose (object);
}

static void
mallette_library_class_init (MalletteLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mallette_library_constructed;
  G_OBJECT_CLASS (klass)->dispose = mallette_library_dispose;
  widget_class->grab_focus = mallette_library_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-library.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, filter_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, menu);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, scroller);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, shelves);
  gtk_widget_class_bind_template_child (widget_class, MalletteLibrary, nothing);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);

  gtk_widget_class_install_action (widget_class, "library.search", NULL, search_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.search",
                                       NULL);
}

static void
mallette_library_init (MalletteLibrary *self)
{
}
