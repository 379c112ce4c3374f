/* Studying a match at its referee's: going about its tree, and revising it.
 *
 * mallette_referee_undo() takes the revisions back, the latest first, until a step is played. A
 * node that the match no longer holds may be given anywhere, and nothing is then done. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

typedef struct _MalletteReferee MalletteReferee;

MalletteMatch *mallette_referee_get_match (MalletteReferee *self);

/* Whether people may look at past steps. Where remembering is the game, not before its end. */
gboolean mallette_referee_can_browse (MalletteReferee *self);
/* Looks at the position after @node. */
void mallette_referee_go_to (MalletteReferee *self, MalletteNode *node);
/* Goes @n_turns along the current line, stopping only where a seat has a turn to begin. */
void mallette_referee_step (MalletteReferee *self, int n_turns);

/* Whether the current line can change places with the one that it branches from. A finished game
 * that was played here stays as it was played. */
gboolean mallette_referee_can_promote (MalletteReferee *self);
void mallette_referee_promote (MalletteReferee *self);
/* Whether the present step can be deleted: one of a side line, or of an imported game. */
gboolean mallette_referee_can_prune (MalletteReferee *self);
/* Deletes @node, which leads to the present step, and all that follows it. */
void mallette_referee_prune (MalletteReferee *self, MalletteNode *node);
/* Gives @node a copy of @notes. */
void
mallette_referee_annotate (MalletteReferee *self, MalletteNode *node, const MalletteNotes *notes);

/* Takes the last revision back. Returns FALSE if it is too late. */
gboolean mallette_referee_revert (MalletteReferee *self);
/* A number that grows with every revision, and with every one that is taken back. */
guint mallette_referee_count_revisions (MalletteReferee *self);

G_END_DECLS
