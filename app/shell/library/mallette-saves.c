#include "mallette-saves.h"

#include <glib/gi18n-lib.h>

struct _MalletteSaves
{
  AdwBin parent_instance;

  MalletteStore *store;
  MalletteShelf *shelf;
  GListStore *tiles;
  GArray *entries;
  guint reading_source;
};

G_DEFINE_FINAL_TYPE (MalletteSaves, mallette_saves, ADW_TYPE_BIN)

/* Returns whether some are left. */
static gboolean
read_more (MalletteSaves *self)
{
  guint first = g_list_model_get_n_items (G_LIST_MODEL (self->tiles));
  guint end = MIN (first + MALLETTE_MOST_COLUMNS, self->entries->len);

  for (guint i = first; i < end; i++)
    mallette_tiles_add_save (self->tiles, self->store,
                             &g_array_index (self->entries, MalletteStoreEntry, i));

  return end < self->entries->len;
}

static gboolean
read_cb (gpointer data)
{
  MalletteSaves *self = data;

  if (read_more (self))
    return G_SOURCE_CONTINUE;

  self->reading_source = 0;

  return G_SOURCE_REMOVE;
}

static void
unfolded_cb (MalletteSaves *self)
{
  if (!self->reading_source && self->entries)
    self->reading_source = g_idle_add (read_cb, self);
}

static void
mallette_saves_dispose (GObject *object)
{
  MalletteSaves *self = MALLETTE_SAVES (object);

  g_clear_handle_id (&self->reading_source, g_source_remove);
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_object (&self->tiles);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (mallette_saves_parent_class)->dispose (object);
}

static void
mallette_saves_class_init (MalletteSavesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_saves_dispose;
}

static void
mallette_saves_init (MalletteSaves *self)
{
  self->tiles = g_list_store_new (MALLETTE_TYPE_TILE);
  self->shelf = mallette_shelf_new (_ ("Parties en cours"), G_LIST_MODEL (self->tiles),
                                    MALLETTE_SHELF_FOLDED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->shelf));
  g_object_bind_property (self->shelf, "visible", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->shelf, "unfolded", G_CALLBACK (unfolded_cb), self);
}

MalletteSaves *
mallette_saves_new (MalletteStore *store)
{
  MalletteSaves *self = g_object_new (MALLETTE_TYPE_SAVES, NULL);
  g_autoptr (GArray) entries = mallette_store_list_in_progress (store);

  self->store = g_object_ref (store);
  gtk_widget_set_visible (GTK_WIDGET (self->shelf), entries->len > 0);

  return self;
}

void
mallette_saves_refresh (MalletteSaves *self)
{
  g_clear_handle_id (&self->reading_source, g_source_remove);
  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = mallette_store_list_in_progress (self->store);

  g_list_store_remove_all (self->tiles);
  mallette_shelf_fold (self->shelf, self->entries->len);
  read_more (self);
  gtk_widget_set_visible (GTK_WIDGET (self->shelf), self->entries->len > 0);
}

MalletteShelf *
mallette_saves_get_shelf (MalletteSaves *self)
{
  return self->shelf;
}
