/* A line may be 200,000 steps long, so nothing here recurses. */

#include "mallette-match-private.h"

MalletteStep
mallette_node_get_step (const MalletteNode *self)
{
  return (MalletteStep){ self->actor, self->move };
}

int
mallette_node_get_owner (const MalletteNode *self)
{
  return self->owner;
}

guint
mallette_node_get_depth (const MalletteNode *self)
{
  return self->depth;
}

MalletteEnding
mallette_node_get_ending (const MalletteNode *self, int *seat)
{
  if (seat)
    *seat = self->ending_seat;

  return self->ending;
}

MalletteNode *
mallette_node_get_parent (const MalletteNode *self)
{
  return self->parent;
}

MalletteNode *
mallette_node_get_first_child (const MalletteNode *self)
{
  return self->first_child;
}

MalletteNode *
mallette_node_get_next_sibling (const MalletteNode *self)
{
  return self->next_sibling;
}

MalletteNode *
mallette_node_get_next (const MalletteNode *self)
{
  return self->ending == MALLETTE_ENDING_NONE ? self->first_child : NULL;
}

MalletteNode *
mallette_node_find_child (const MalletteNode *self, MalletteMove move)
{
  MalletteNode *child = self->first_child;

  while (child && child->move != move)
    child = child->next_sibling;

  return child;
}

MalletteNode *
mallette_node_walk (const MalletteNode *self)
{
  if (self->first_child)
    return self->first_child;

  while (self && !self->next_sibling)
    self = self->parent;

  return self ? self->next_sibling : NULL;
}

gboolean
mallette_node_is_on_main_line (const MalletteNode *self)
{
  while (self->parent && mallette_node_get_next (self->parent) == self)
    self = self->parent;

  return !self->parent;
}

const MalletteNotes *
mallette_node_get_notes (const MalletteNode *self)
{
  const MalletteNotes *notes = self->notes;

  return notes && (notes->comment || notes->introduction || notes->glyphs->len > 0) ? notes : NULL;
}

MalletteNotes *
mallette_node_edit_notes (MalletteNode *self)
{
  if (!self->notes) {
    self->notes = g_new0 (MalletteNotes, 1);
    self->notes->glyphs = g_byte_array_new ();
  }

  return self->notes;
}

gboolean
mallette_ending_has_loser (MalletteEnding ending)
{
  return ending == MALLETTE_ENDING_RESIGNED || ending == MALLETTE_ENDING_TIME ||
         ending == MALLETTE_ENDING_LOST || ending == MALLETTE_ENDING_ABANDONED;
}

void
mallette_node_attach (MalletteNode *self, MalletteNode *child, gboolean first)
{
  MalletteNode **link = &self->first_child;

  while (*link && !first)
    link = &(*link)->next_sibling;

  child->parent = self;
  child->next_sibling = *link;
  *link = child;
}

void
mallette_node_detach (MalletteNode *self)
{
  MalletteNode **link = &self->parent->first_child;

  while (*link != self)
    link = &(*link)->next_sibling;

  *link = self->next_sibling;
  self->parent = self->next_sibling = NULL;
}

static MalletteNode *
copy_alone (const MalletteNode *self)
{
  MalletteNode *copy = g_memdup2 (self, sizeof *self);

  copy->parent = copy->first_child = copy->next_sibling = NULL;
  copy->notes = NULL;
  if (self->notes) {
    MalletteNotes *notes = mallette_node_edit_notes (copy);

    notes->comment = g_strdup (self->notes->comment);
    notes->introduction = g_strdup (self->notes->introduction);
    if (self->notes->glyphs->len > 0)
      g_byte_array_append (notes->glyphs, self->notes->glyphs->data, self->notes->glyphs->len);
  }

  return copy;
}

MalletteNode *
mallette_node_copy (const MalletteNode *self)
{
  MalletteNode *root = copy_alone (self), *last = root;

  while ((self = mallette_node_walk (self))) {
    MalletteNode *copy = copy_alone (self);

    while (last->parent && last->depth >= self->depth)
      last = last->parent;
    mallette_node_attach (last, copy, FALSE);
    last = copy;
  }

  return root;
}

guint
mallette_node_free (MalletteNode *self)
{
  guint count = 0;

  while (self) {
    MalletteNode *parent;

    while (self->first_child)
      self = self->first_child;

    parent = self->parent;
    if (parent)
      parent->first_child = self->next_sibling;
    if (self->notes) {
      g_free (self->notes->comment);
      g_free (self->notes->introduction);
      g_byte_array_unref (self->notes->glyphs);
      g_free (self->notes);
    }
    g_free (self);
    self = parent;
    count++;
  }

  return count;
}
