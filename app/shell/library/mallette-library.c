#include "mallette-library.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-text.h"
#include "kit/stage/mallette-css.h"
#include "mallette-filters.h"
#include "shell/mallette-illustration.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"

/* Enough for the first screen. The other plugins and their tiles follow once it is drawn. */
#define FIRST_TILES 10
#define PLUGINS_AT_A_TIME 8
#define TILES_AT_A_TIME 12
#define MAX_IN_PROGRESS 10

typedef struct
{
  const MalletteGame *game; /* NULL for a save whose game is not installed */
  char *save;               /* the match that it resumes, or NULL */
  char *words;              /* what the search looks in; made at the first search */
} Tile;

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
  GtkFlowBox *in_progress;
  GtkFlowBox *favourites;
  GtkFlowBox *last_shelf;
  GPtrArray *shelved; /* the games that have their tile */
  guint shelving_source;
};

G_DEFINE_FINAL_TYPE (MalletteLibrary, mallette_library, MALLETTE_TYPE_PAGE)

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_free (tile->save);
  g_free (tile->words);
  g_free (tile);
}

static Tile *
get_tile (gpointer child)
{
  return g_object_get_data (child, "tile");
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static GtkWidget *
add_card (GtkFlowBox *shelf, Tile tile, GtkWidget *picture, const char *name, const char *remark)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *detail = label_new (remark, "caption");
  GtkWidget *child = gtk_flow_box_child_new ();

  g_object_set_data_full (G_OBJECT (child), "tile", g_memdup2 (&tile, sizeof tile), tile_free);

  gtk_widget_add_css_class (detail, tile.save && tile.game ? "accent" : "dim-label");
  gtk_widget_add_css_class (text, "tile-text");
  gtk_box_append (GTK_BOX (text), label_new (name, "heading"));
  gtk_box_append (GTK_BOX (text), detail);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  gtk_box_append (GTK_BOX (card), picture);
  gtk_box_append (GTK_BOX (card), text);

  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (child), card);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_flow_box_append (shelf, child);

  return child;
}

static void
add_tile (GtkFlowBox *shelf, const MalletteGame *game, const char *save)
{
  g_autofree char *seats = mallette_game_describe_seats (game);
  /* Translators: the seat counts ("2 to 4 players"), then a length in minutes. */
  g_autofree char *facts = g_strdup_printf (_ ("%s · %d min"), seats, game->minutes);
  GtkWidget *child = add_card (
    shelf, (Tile){ game, g_strdup (save) }, mallette_illustration_new (game, &game->thumbnail),
    mallette_game_translate (game, game->name), save ? _ ("Reprendre la partie") : facts);

  gtk_widget_set_tooltip_text (child, mallette_game_translate (game, game->summary));
}

/* The save is kept for the day its game comes back, and opening it says what is missing. */
static void
add_orphan (GtkFlowBox *shelf, const char *id, const char *save)
{
  g_autofree char *name = g_utf8_make_valid (id, -1);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-question-symbolic",
                                  "pixel-size", 48, "vexpand", TRUE, NULL);

  gtk_widget_add_css_class (icon, "orphan");
  add_card (shelf, (Tile){ NULL, g_strdup (save) }, icon, name, _ ("Ce jeu n’est plus installé"));
}

static void
tile_activated_cb (MalletteLibrary *self, GtkFlowBoxChild *child)
{
  const Tile *tile = get_tile (child);

  if (tile->save)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "s", tile->save);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.setup", "s", tile->game->id);
}

static GtkFlowBox *
add_shelf (MalletteLibrary *self, const char *title)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *shelf = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "min-children-per-line", 2,
                                   "max-children-per-line", 7, "row-spacing", 12, "column-spacing",
                                   12, NULL);

  gtk_widget_add_css_class (shelf, "shelf");
  gtk_accessible_update_property (GTK_ACCESSIBLE (shelf), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect_swapped (shelf, "child-activated", G_CALLBACK (tile_activated_cb), self);

  gtk_box_append (GTK_BOX (section), label_new (title, "title-3"));
  gtk_box_append (GTK_BOX (section), shelf);
  gtk_box_append (self->shelves, section);

  return GTK_FLOW_BOX (shelf);
}

/* Goes on through @games, and returns whether some are left. */
static gboolean
shelve_games (MalletteLibrary *self, GPtrArray *games, guint count)
{
  for (guint i = self->shelved->len; count > 0 && i < games->len; count--, i++) {
    const MalletteGame *game = games->pdata[i], *previous = i ? games->pdata[i - 1] : NULL;

    if (!previous || !g_str_equal (previous->family->title, game->family->title))
      self->last_shelf = add_shelf (self, mallette_game_translate (game, game->family->title));
    add_tile (self->last_shelf, game, NULL);
    g_ptr_array_add (self->shelved, (gpointer) game);
  }

  return self->shelved->len < games->len;
}

/* The first screen was a guess. If a game from elsewhere belongs in it, the shelves start again. */
static gboolean
shelve_more (MalletteLibrary *self, guint count)
{
  GPtrArray *games = mallette_registry_get_games (mallette_page_get_registry (self));
  GtkWidget *last_kept = gtk_widget_get_parent (GTK_WIDGET (self->favourites)), *section;

  if (self->shelved->len > 0 &&
      memcmp (self->shelved->pdata, games->pdata, self->shelved->len * sizeof (gpointer)) != 0) {
    while ((section = gtk_widget_get_next_sibling (last_kept)))
      gtk_box_remove (self->shelves, section);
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

static gboolean
passes_filters (MalletteLibrary *self, const MalletteGame *game)
{
  return !self->filters || mallette_filters_let_through (self->filters, game);
}

static gboolean
matches_search (Tile *tile, GStrv wanted)
{
  const MalletteGame *game = tile->game;

  if (wanted[0] && !tile->words) {
    const char *keywords = game->keywords ? game->keywords : "";
    g_autofree char *words = g_strjoin (" ", game->id, game->name,
                                        mallette_game_translate (game, game->name), keywords,
                                        mallette_game_translate (game, keywords),
                                        mallette_game_translate (game, game->family->title), NULL);

    tile->words = mallette_text_fold (words);
  }

  for (int i = 0; wanted[i]; i++) {
    if (!strstr (tile->words, wanted[i]))
      return FALSE;
  }

  return TRUE;
}

static GtkFlowBox *
get_shelf (GtkWidget *section)
{
  return GTK_FLOW_BOX (gtk_widget_get_last_child (section));
}

/* Returns the first tile that is left. */
static GtkFlowBoxChild *
filter_shelves (MalletteLibrary *self)
{
  g_autofree char *text = mallette_text_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_auto (GStrv) wanted = g_strsplit (text, " ", -1);
  GtkFlowBoxChild *first = NULL;

  for (GtkWidget *section = gtk_widget_get_first_child (GTK_WIDGET (self->shelves)); section;
       section = gtk_widget_get_next_sibling (section)) {
    GtkFlowBox *shelf = get_shelf (section);
    /* A search shows each game once. */
    gboolean left_out = wanted[0] && (shelf == self->favourites || shelf == self->in_progress);
    gboolean any = FALSE;
    GtkFlowBoxChild *child;

    for (int i = 0; (child = gtk_flow_box_get_child_at_index (shelf, i)); i++) {
      Tile *tile = get_tile (child);
      gboolean shown = !left_out && (!tile->game || (passes_filters (self, tile->game) &&
                                                     matches_search (tile, wanted)));

      gtk_widget_set_visible (GTK_WIDGET (child), shown);
      any |= shown;
      first = first || !shown ? first : child;
    }
    gtk_widget_set_visible (section, any);
  }

  gtk_widget_set_visible (self->scroller, first != NULL);
  gtk_widget_set_visible (self->nothing, first == NULL);

  return first;
}

static void
filter_changed_cb (MalletteLibrary *self)
{
  if (!self->favourites)
    return;

  mallette_set_css_class (GTK_WIDGET (self->filter_button), "accent",
                          self->filters && mallette_filters_are_set (self->filters));
  shelve_more (self, G_MAXUINT);
  filter_shelves (self);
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
  GtkFlowBoxChild *first;

  shelve_more (self, G_MAXUINT);
  first = filter_shelves (self);
  if (first)
    tile_activated_cb (self, first);
}

static void
stop_search_cb (MalletteLibrary *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static void
clear_shelf (GtkFlowBox *shelf)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (shelf, 0)))
    gtk_flow_box_remove (shelf, GTK_WIDGET (child));
}

void
mallette_library_refresh (MalletteLibrary *self)
{
  g_auto (GStrv) saves = mallette_store_list (mallette_page_get_store (self));
  g_auto (GStrv) favourites = g_settings_get_strv (mallette_settings_get (), "favourites");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  clear_shelf (self->in_progress);
  for (int i = 0; saves[i] && g_hash_table_size (seen) < MAX_IN_PROGRESS; i++) {
    g_autofree char *id = mallette_store_get_game_id (saves[i]);
    const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self), id, NULL);

    if (!g_hash_table_add (seen, g_strdup (id)))
      continue;

    if (game)
      add_tile (self->in_progress, game, saves[i]);
    else
      add_orphan (self->in_progress, id, saves[i]);
  }

  clear_shelf (self->favourites);
  for (int i = 0; favourites[i]; i++) {
    const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self),
                                                       favourites[i], NULL);

    if (game)
      add_tile (self->favourites, game, NULL);
  }

  filter_shelves (self);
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

  self->in_progress = add_shelf (self, _ ("Parties en cours"));
  self->favourites = add_shelf (self, _ ("Favoris"));
  self->shelved = g_ptr_array_new ();
  shelve_games (self, first, FIRST_TILES);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);
  mallette_library_refresh (self);
}

static void
mallette_library_dispose (GObject *object)
{
  MalletteLibrary *self = MALLETTE_LIBRARY (object);

  self->favourites = NULL;
  g_clear_pointer (&self->shelved, g_ptr_array_unref);
  g_clear_handle_id (&self->shelving_source, g_source_remove);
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
