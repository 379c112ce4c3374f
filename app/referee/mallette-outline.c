#include "mallette-outline-writer.h"
#include "mallette-referee-private.h"
#include "mallette-revisions.h"
#include "mallette-roll.h"

struct _MalletteOutline
{
  MallettePlace *place;
  MalletteRoll *roll;
  GHashTable *editions;      /* the chapters that were last written, by viewer */
  const GPtrArray *chapters; /* those of the roll */
  gboolean has_headings;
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
is_same (gconstpointer first, gconstpointer second)
{
  const MallettePassage *one = first, *other = second;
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
  self->roll = mallette_roll_new (MALLETTE_TYPE_PASSAGE, is_same);
  self->editions = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  return self;
}

void
mallette_outline_free (MalletteOutline *self)
{
  g_object_unref (self->place);
  g_object_unref (self->roll);
  g_hash_table_unref (self->editions);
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

/* A match of one deal has no heading. */
static GPtrArray *
list_passages (MalletteOutline *self)
{
  const GPtrArray *chapters = self->chapters;
  GPtrArray *passages = g_ptr_array_new ();
  guint n_headings = 0, heading = 0;

  for (guint i = 0; i < chapters->len; i++)
    g_ptr_array_extend (passages, ((MalletteChapter *) chapters->pdata[i])->passages, NULL, NULL);

  for (guint i = 0; i < passages->len && n_headings < 2; i++) {
    if (((MallettePassage *) passages->pdata[i])->kind == MALLETTE_PASSAGE_HEADING) {
      n_headings++;
      heading = i;
    }
  }
  self->has_headings = n_headings > 1;
  if (n_headings == 1)
    g_ptr_array_remove_index (passages, heading);

  return passages;
}

void
mallette_outline_update (MalletteOutline *self, gboolean only_past)
{
  MalletteOutlinePlan plan = make_plan (self, only_past);
  guint64 digest = make_digest (self, &plan);
  g_autoptr (GPtrArray) passages = NULL;
  GPtrArray *chapters;

  if (digest == self->digest)
    return;

  chapters = mallette_outline_write (
    &plan, g_hash_table_lookup (self->editions, GINT_TO_POINTER (plan.viewer)));
  g_hash_table_insert (self->editions, GINT_TO_POINTER (plan.viewer), chapters);
  self->chapters = chapters;
  self->digest = digest;

  passages = list_passages (self);
  mallette_roll_set (self->roll, passages);
}

GListModel *
mallette_outline_get_passages (MalletteOutline *self)
{
  return G_LIST_MODEL (self->roll);
}

/* The last node of the turn of @node, or NULL. Its passage is not before the index @first. */
static const MalletteNode *
find_end_of_turn (MalletteOutline *self, const MalletteNode *node, guint *first)
{
  guint n_before = 0;

  for (guint i = 0; self->chapters && i < self->chapters->len; i++) {
    const MalletteChapter *chapter = self->chapters->pdata[i];

    if (g_hash_table_contains (chapter->ends, node)) {
      *first = n_before - (n_before > 0 && !self->has_headings);
      return g_hash_table_lookup (chapter->ends, node);
    }
    n_before += chapter->passages->len;
  }

  return NULL;
}

const MalletteEntry *
mallette_outline_get_current (MalletteOutline *self, guint *index)
{
  const MalletteNode *node = mallette_match_get_node (self->place->referee->match), *last = NULL;
  const GPtrArray *passages = mallette_roll_peek (self->roll);
  guint first = 0;

  while (node && !(last = find_end_of_turn (self, node, &first)))
    node = mallette_node_get_parent (node);

  for (guint i = first; last && i < passages->len; i++) {
    const MallettePassage *passage = passages->pdata[i];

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
  const GPtrArray *passages = mallette_roll_peek (self->roll);

  for (guint i = 0; i < passages->len; i++) {
    const MallettePassage *passage = passages->pdata[i];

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
  const GPtrArray *passages = mallette_roll_peek (self->roll);
  GPtrArray *headings = g_ptr_array_new_with_free_func (g_object_unref);
  guint index = 0;

  mallette_outline_get_current (self, &index);
  *current = 0;
  for (guint i = 0; self->has_headings && i < passages->len; i++) {
    MallettePassage *passage = passages->pdata[i];

    if (passage->kind != MALLETTE_PASSAGE_HEADING)
      continue;
    if (i <= index || passage->node == node)
      *current = headings->len;
    g_ptr_array_add (headings, g_object_ref (passage));
  }

  return headings;
}
