#include "mallette-outline-writer.h"
#include "mallette-referee-private.h"
#include "mallette-revisions.h"

struct _MalletteOutline
{
  MallettePlace *place;
  GListStore *store;
  GPtrArray *passages; /* those of the store */
  GHashTable *ends;
  guint64 digest; /* of all that it was written from */
};

G_DEFINE_FINAL_TYPE (MallettePassage, mallette_passage, G_TYPE_OBJECT)

static void
mallette_passage_finalize (GObject *object)
{
  g_array_unref (MALLETTE_PASSAGE (object)->entries);
  g_free (MALLETTE_PASSAGE (object)->text);

  G_OBJECT_CLASS (mallette_passage_parent_class)->finalize (object);
}

static void
mallette_passage_class_init (MallettePassageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_passage_finalize;
}

static void
entry_clear (gpointer entry)
{
  g_free (((MalletteEntry *) entry)->text);
}

static void
mallette_passage_init (MallettePassage *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (MalletteEntry));
  g_array_set_clear_func (self->entries, entry_clear);
}

MallettePassage *
mallette_passage_new (MallettePassageKind kind, guint level)
{
  MallettePassage *self = g_object_new (MALLETTE_TYPE_PASSAGE, NULL);

  self->kind = kind;
  self->level = level;

  return self;
}

static const MalletteEntry *
get_entry (const MallettePassage *passage, guint index)
{
  return &g_array_index (passage->entries, MalletteEntry, index);
}

static gboolean
is_same (const MallettePassage *one, const MallettePassage *other)
{
  gboolean same = one->kind == other->kind && one->level == other->level &&
                  one->opens_line == other->opens_line && one->node == other->node &&
                  g_strcmp0 (one->text, other->text) == 0 &&
                  one->entries->len == other->entries->len;

  for (guint i = 0; same && i < one->entries->len; i++) {
    const MalletteEntry *a = get_entry (one, i), *b = get_entry (other, i);

    same = a->first == b->first && a->last == b->last && a->seat == b->seat &&
           a->number == b->number && g_str_equal (a->text, b->text);
  }

  return same;
}

MalletteOutline *
mallette_outline_new (MallettePlace *place)
{
  MalletteOutline *self = g_new0 (MalletteOutline, 1);

  self->place = g_object_ref (place);
  self->store = g_list_store_new (MALLETTE_TYPE_PASSAGE);
  self->passages = g_ptr_array_new ();
  self->ends = g_hash_table_new (NULL, NULL);

  return self;
}

void
mallette_outline_free (MalletteOutline *self)
{
  g_object_unref (self->place);
  g_object_unref (self->store);
  g_ptr_array_unref (self->passages);
  g_hash_table_unref (self->ends);
  g_free (self);
}

static MalletteOutlinePlan
make_plan (MalletteOutline *self, gboolean only_past)
{
  MalletteMatch *match = self->place->referee->match;
  MalletteOutlinePlan plan = { match, self->place->sight->viewer };

  if (!mallette_referee_can_browse (self->place->referee))
    return plan;

  plan.has_side_lines = !only_past && (!mallette_match_get_game (match)->rules->observe ||
                                       mallette_match_get_facts (match)->imported ||
                                       mallette_match_is_finished (match));
  if (!plan.has_side_lines)
    plan.n_steps = only_past ? mallette_match_get_n_steps (match)
                             : mallette_match_get_length (match);

  return plan;
}

static guint64
make_digest (MalletteOutline *self, const MalletteOutlinePlan *plan)
{
  const guint64 facts[] = {
    plan->viewer,
    plan->has_side_lines,
    GPOINTER_TO_SIZE (mallette_match_get_node_at (plan->match, plan->n_steps)),
    mallette_referee_count_revisions (self->place->referee),
  };
  guint64 digest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    digest = mallette_mix (digest + facts[i]);
  for (const MalletteNode *node = mallette_match_get_root (plan->match); node;
       node = mallette_node_walk (node))
    digest = mallette_mix (mallette_mix (digest + GPOINTER_TO_SIZE (node)) +
                           mallette_node_get_step (node).move) +
             mallette_node_get_ending (node, NULL);

  return digest;
}

static void
take_passages (MalletteOutline *self, GPtrArray *fresh)
{
  GPtrArray *old = self->passages;
  guint most = MIN (old->len, fresh->len), head = 0, tail = 0;
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  while (head < most && is_same (old->pdata[head], fresh->pdata[head]))
    head++;
  while (head + tail < most &&
         is_same (old->pdata[old->len - 1 - tail], fresh->pdata[fresh->len - 1 - tail]))
    tail++;

  for (guint i = 0; i < fresh->len; i++)
    g_ptr_array_add (kept, i < head                ? old->pdata[i]
                           : i + tail < fresh->len ? fresh->pdata[i]
                                                   : old->pdata[i + old->len - fresh->len]);
  self->passages = g_steal_pointer (&kept);
  g_list_store_splice (self->store, head, old->len - head - tail,
                       fresh->len ? fresh->pdata + head : NULL, fresh->len - head - tail);
  g_ptr_array_unref (old);
}

void
mallette_outline_update (MalletteOutline *self, gboolean only_past)
{
  MalletteOutlinePlan plan = make_plan (self, only_past);
  guint64 digest = make_digest (self, &plan);
  g_autoptr (GPtrArray) fresh = NULL;

  if (digest == self->digest)
    return;

  self->digest = digest;
  g_hash_table_remove_all (self->ends);
  fresh = mallette_outline_write (&plan, self->ends);
  take_passages (self, fresh);
}

GListModel *
mallette_outline_get_passages (MalletteOutline *self)
{
  return G_LIST_MODEL (self->store);
}

const MalletteEntry *
mallette_outline_get_current (MalletteOutline *self, guint *index)
{
  const MalletteNode *node = mallette_match_get_node (self->place->referee->match), *last = NULL;

  while (node && !(last = g_hash_table_lookup (self->ends, node)))
    node = mallette_node_get_parent (node);

  for (guint i = 0; last && i < self->passages->len; i++) {
    const MallettePassage *passage = self->passages->pdata[i];

    for (guint j = 0; j < passage->entries->len; j++) {
      if (get_entry (passage, j)->last != last)
        continue;
      if (index)
        *index = i;
      return get_entry (passage, j);
    }
  }

  return NULL;
}

const MalletteEntry *
mallette_outline_get_neighbour (MalletteOutline *self, int way)
{
  const MalletteEntry *current = mallette_outline_get_current (self, NULL), *previous = NULL;

  for (guint i = 0; i < self->passages->len; i++) {
    const MallettePassage *passage = self->passages->pdata[i];

    for (guint j = 0; j < passage->entries->len; j++) {
      if (way > 0 && previous == current)
        return get_entry (passage, j);
      if (way < 0 && get_entry (passage, j) == current)
        return previous;
      previous = get_entry (passage, j);
    }
  }

  return NULL;
}

GPtrArray *
mallette_outline_list_headings (MalletteOutline *self, guint *current)
{
  const MalletteNode *node = mallette_match_get_node (self->place->referee->match);
  GPtrArray *headings = g_ptr_array_new_with_free_func (g_object_unref);
  guint index = 0;

  mallette_outline_get_current (self, &index);
  *current = 0;
  for (guint i = 0; i < self->passages->len; i++) {
    MallettePassage *passage = self->passages->pdata[i];

    if (passage->kind != MALLETTE_PASSAGE_HEADING)
      continue;
    if (i <= index || passage->node == node)
      *current = headings->len;
    g_ptr_array_add (headings, g_object_ref (passage));
  }

  return headings;
}
