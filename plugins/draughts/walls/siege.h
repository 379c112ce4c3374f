/* Proves that a man can be walled in. Asking only yes or no, and knowing that only a lonely man can
 * be taken, this looks about twice as far as a search for the best move does. */

#pragma once

#include "walls.h"

typedef struct _WallsSiege WallsSiege;

/* @thought may be NULL. Once its budget is spent, no more sieges succeed. */
WallsSiege *walls_siege_new (const DraughtsBoard *board, MalletteThought *thought);
void walls_siege_free (WallsSiege *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WallsSiege, walls_siege_free)

/* Lists the moves of @men, each as the set of its two squares. */
int walls_list_steps (const DraughtsBoard *board, guint64 men, guint64 enemies, guint64 *steps);

/* Whether @men, who are to move, can take a man of @prey or block them all within @turns moves,
 * and lose none first. */
gboolean walls_siege_succeeds (WallsSiege *self, guint64 men, guint64 prey, int turns);
/* The same, with @prey to move first. */
gboolean walls_siege_holds (WallsSiege *self, guint64 men, guint64 prey, int turns);
