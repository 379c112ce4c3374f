/* What the referee, and no plugin, asks of the current line of a match. */

#pragma once

#include "mallette-match.h"

MALLETTE_BEGIN_EXPORTS

/* The seat that made the step or set it off, which the later dice of a throw inherit; or negative.
 */
int mallette_node_get_owner (const MalletteNode *self);

/* The seat that is to act or to throw, or a negative number. */
int mallette_match_get_active (MalletteMatch *self);

/* The index of the last step played that a person decided or asked for, or -1. */
int mallette_match_find_undo_point (MalletteMatch *self);

/* The seat whose leaving is the last thing that people did, or NULL. */
MalletteSeat *mallette_match_find_leaver (MalletteMatch *self);

/* The last node that the current line shares with the main line, and the last of the main line. */
MalletteNode *mallette_match_get_fork (MalletteMatch *self);
MalletteNode *mallette_match_find_end (MalletteMatch *self);

/* Changes with the names of the seats. */
guint mallette_match_hash_names (MalletteMatch *self);

/* The number of steps in all of its lines. */
guint mallette_match_count_nodes (MalletteMatch *self);

/* Whether @node, which may have been freed, is one of its nodes. */
gboolean mallette_match_holds (MalletteMatch *self, gconstpointer node);
/* The first node of the line of @self: the root, for the main line. */
MalletteNode *mallette_node_get_line_head (MalletteNode *self);
/* Makes the side line of @node the continuation of the line that it branches from, and goes there.
 */
void mallette_match_promote (MalletteMatch *self, MalletteNode *node);
/* Deletes @node with all that follows it, and goes to its parent. */
void mallette_match_prune (MalletteMatch *self, MalletteNode *node);
/* Exchanges its tree, and where it stands, with those of a @copy made earlier. */
void mallette_match_swap_lines (MalletteMatch *self, MalletteMatch *copy);

MALLETTE_END_EXPORTS
