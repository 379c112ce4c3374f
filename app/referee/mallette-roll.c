#include "mallette-roll.h"

struct _MalletteRoll
{
  GObject parent_instance;

  GType item_type;
  GEqualFunc is_same;
  GPtrArray *items;
};

static GType
mallette_roll_get_item_type (GListModel *model)
{
  return MALLETTE_ROLL (model)->item_type;
}

static guint
mallette_roll_get_n_items (GListModel *model)
{
  return MALLETTE_ROLL (model)->items->len;
}

static gpointer
mallette_roll_get_item (GListModel *model, guint position)
{
  GPtrArray *items = MALLETTE_ROLL (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = mallette_roll_get_item_type;
  iface->get_n_items = mallette_roll_get_n_items;
  iface->get_item = mallette_roll_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MalletteRoll,
                               mallette_roll,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
mallette_roll_finalize (GObject *object)
{
  g_ptr_array_unref (MALLETTE_ROLL (object)->items);

  G_OBJECT_CLASS (mallette_roll_parent_class)->finalize (object);
}

static void
mallette_roll_class_init (MalletteRollClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_roll_finalize;
}

static void
mallette_roll_init (MalletteRoll *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

MalletteRoll *
mallette_roll_new (GType item_type, GEqualFunc is_same)
{
  MalletteRoll *self = g_object_new (MALLETTE_TYPE_ROLL, NULL);

  self->item_type = item_type;
  self->is_same = is_same;

  return self;
}

static gboolean
can_stay (MalletteRoll *self, gconstpointer own, gconstpointer other)
{
  return own == other || self->is_same (own, other);
}

void
mallette_roll_set (MalletteRoll *self, const GPtrArray *items)
{
  GPtrArray *own = self->items;
  guint most = MIN (own->len, items->len), head = 0, tail = 0, n_removed, n_added;

  while (head < most && can_stay (self, own->pdata[head], items->pdata[head]))
    head++;
  while (head + tail < most &&
         can_stay (self, own->pdata[own->len - 1 - tail], items->pdata[items->len - 1 - tail]))
    tail++;

  n_removed = own->len - head - tail;
  n_added = items->len - head - tail;
  if (n_removed == 0 && n_added == 0)
    return;

  g_ptr_array_remove_range (own, head, n_removed);
  g_ptr_array_set_size (own, (int) items->len);
  if (tail > 0)
    memmove (own->pdata + head + n_added, own->pdata + head, tail * sizeof (gpointer));
  for (guint i = head; i < head + n_added; i++)
    own->pdata[i] = g_object_ref (items->pdata[i]);

  g_list_model_items_changed (G_LIST_MODEL (self), head, n_removed, n_added);
}

const GPtrArray *
mallette_roll_peek (MalletteRoll *self)
{
  return self->items;
}
