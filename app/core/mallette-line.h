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

/* The number of steps in all of its lines. */
guint mallette_match_count_nodes (MalletteMatch *self);

MALLETTE_END_EXPORTS
