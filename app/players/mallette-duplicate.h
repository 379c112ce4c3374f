/* A finished deal played again by the computer with the same cards, to compare with. */

#pragma once

#include "mallette-player.h"

G_BEGIN_DECLS

/* Whether @game has deals of hidden cards, and choices that are no matter of reflexes. */
gboolean mallette_duplicate_suits (const MalletteGame *game, const MalletteSetup *setup);

/* Finds the last deal of the current line that begins at or before the step @index and is over
 * within
 * @n_steps steps. It is the steps from @first up to @end. */
gboolean mallette_duplicate_find_deal (MalletteMatch *match,
                                       guint index,
                                       guint n_steps,
                                       guint *first,
                                       guint *end);

/* Returns a copy of @match in which those steps are played again, by the expert for each person and
 * by the same computer players elsewhere. Each sees only its own cards, and the outcome is always
 * the same. Returns NULL if it is cancelled. */
MalletteMatch *
mallette_duplicate_play (MalletteMatch *match, guint first, guint end, GCancellable *cancellable);

G_END_DECLS
