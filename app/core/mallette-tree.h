/* The steps of a match, as a tree.
 *
 * A node is a step, and the position after it; the root is the start, and has no step. Of the
 * continuations of a node the first carries its line on, unless the line ends there, and the others
 * open side lines. The root's line is the main line: the game as played. Nodes belong to their
 * match, which alone adds and removes them.
 */

#pragma once

#include "mallette-rules.h"

MALLETTE_BEGIN_EXPORTS

typedef struct _MalletteNode MalletteNode;

/* How a line ended outside the rules. */
typedef enum {
  MALLETTE_ENDING_NONE,
  MALLETTE_ENDING_RESIGNED,
  MALLETTE_ENDING_TIME,
  MALLETTE_ENDING_AGREED,
  MALLETTE_ENDING_LOST,      /* for a cause that its record does not give */
  MALLETTE_ENDING_DRAWN,     /* likewise */
  MALLETTE_ENDING_CLAIMED,   /* a draw, by repetition or by a count of moves */
  MALLETTE_ENDING_ABANDONED, /* lost by leaving, or by not coming */
  MALLETTE_N_ENDINGS,
} MalletteEnding;

/* What people have written on a node. Its strings are UTF-8, from g_malloc(), or NULL. */
typedef struct
{
  char *comment;      /* after the step; on the root, before the game */
  char *introduction; /* before the step, which opens a line */
  GByteArray *glyphs; /* numbered as in PGN, where 1 is "!" and 2 is "?"; never NULL */
} MalletteNotes;

MalletteStep mallette_node_get_step (const MalletteNode *self);
/* The number of steps that lead to it, its own included. */
guint mallette_node_get_depth (const MalletteNode *self);
/* @seat, the one that lost, may be NULL. */
MalletteEnding mallette_node_get_ending (const MalletteNode *self, int *seat);

/* Each of these is NULL where there is none. */
MalletteNode *mallette_node_get_parent (const MalletteNode *self);
MalletteNode *mallette_node_get_first_child (const MalletteNode *self);
MalletteNode *mallette_node_get_next_sibling (const MalletteNode *self);
/* The next node of its line. */
MalletteNode *mallette_node_get_next (const MalletteNode *self);
MalletteNode *mallette_node_find_child (const MalletteNode *self, MalletteMove move);
/* The node after it in a walk of the whole tree, where children come before siblings. */
MalletteNode *mallette_node_walk (const MalletteNode *self);

gboolean mallette_node_is_on_main_line (const MalletteNode *self);

/* NULL if nothing is written on it. */
const MalletteNotes *mallette_node_get_notes (const MalletteNode *self);
/* Its notes, to be changed. */
MalletteNotes *mallette_node_edit_notes (MalletteNode *self);

/* Whether a seat lost by @ending, which is otherwise a draw or none. */
gboolean mallette_ending_has_loser (MalletteEnding ending);

MALLETTE_END_EXPORTS
