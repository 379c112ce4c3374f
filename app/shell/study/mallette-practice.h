/* A table on which one seat tries its turns, for a drill or a challenge. It has no referee: no die
 * falls, no computer thinks and nothing is saved. Only that seat's observation is shown.
 *
 * Signals:
 *   "sight" (const MalletteSight *): it shows something else. The sight has a log.
 *   "moved" (const MalletteCandidate *) → gboolean: the person has made these steps since they were
 *     asked. The handler returns whether their turn has more.
 *   "played": the steps that it was given have all been shown.
 */

#pragma once

#include <adwaita.h>

#include "kit/stage/mallette-view-private.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PRACTICE (mallette_practice_get_type ())

G_DECLARE_FINAL_TYPE (MallettePractice, mallette_practice, MALLETTE, PRACTICE, AdwBin)

/* Shows @match, where it stands, to @seat. It plays in that match, whose game never changes. */
void mallette_practice_set (MallettePractice *self, MalletteMatch *match, int seat);
/* NULL before the first match, as is the next. */
MalletteView *mallette_practice_get_view (MallettePractice *self);
const MalletteSight *mallette_practice_get_sight (MallettePractice *self);

/* Asks for a turn. @advice is shown, and may be NULL. */
void mallette_practice_ask (MallettePractice *self, const MalletteCandidate *advice);
/* Whether some steps of a turn that is still asked for have been made. */
gboolean mallette_practice_is_mid_turn (MallettePractice *self);

/* Plays legal steps, one by one, after those that it is showing or has yet to show. */
void mallette_practice_play (MallettePractice *self, const MalletteMove *moves, int n_moves);
/* The same for a turn, which is first drawn in arrows for a moment. */
void mallette_practice_demonstrate (MallettePractice *self, const MalletteCandidate *turn);

G_END_DECLS
