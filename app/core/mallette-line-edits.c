/* Rearranging the lines of a match. */

#include "mallette-match-private.h"

gboolean
mallette_match_holds (MalletteMatch *self, gconstpointer node)
{
  const MalletteNode *each = mallette_match_get_root (self);

  while (each && each != node)
    each = mallette_node_walk (each);

  return each != NULL;
}

MalletteNode *
mallette_node_get_line_head (MalletteNode *self)
{
  while (self->parent && mallette_node_get_next (self->parent) == self)
    self = self->parent;

  return self;
}

void
mallette_match_promote (MalletteMatch *self, MalletteNode *node)
{
  MalletteNode *head = mallette_node_get_line_head (node), *fork = head->parent;

  g_return_if_fail (fork != NULL);

  mallette_node_detach (head);
  mallette_node_attach (fork, head, TRUE);
  fork->ending = MALLETTE_ENDING_NONE;
  mallette_match_go_to (self, node);
}

void
mallette_match_prune (MalletteMatch *self, MalletteNode *node)
{
  MalletteNode *parent = node->parent;

  g_return_if_fail (parent != NULL);

  mallette_node_detach (node);
  mallette_match_go_to (self, parent);
  self->bookmark = NULL;
  self->n_nodes -= mallette_node_free (node);
}

void
mallette_match_swap_lines (MalletteMatch *self, MalletteMatch *copy)
{
  MalletteMatch *const matches[] = { self, copy };
  const MalletteMatch before[] = { *self, *copy };

  for (int i = 0; i < 2; i++) {
    matches[i]->line = before[!i].line;
    matches[i]->n_steps = before[!i].n_steps;
    matches[i]->n_shared = before[!i].n_shared;
    matches[i]->n_nodes = before[!i].n_nodes;
    matches[i]->bookmark = before[!i].bookmark;
    matches[i]->checkpoints = before[!i].checkpoints;
    mallette_match_seek (matches[i], matches[i]->n_steps);
  }
}
