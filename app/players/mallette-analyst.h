/* Analysing a position of any game, on what the seat to act may know. */

#pragma once

#include "mallette-player.h"
#include "mallette-turn.h"

G_BEGIN_DECLS

#define MALLETTE_USUAL_CANDIDATES 3

/* The usual budget of positions for a careful look at one decision of @game. */
guint64 mallette_analyst_get_nodes (const MalletteGame *game);

/* Answers what @analysis asks about @state, in which a seat acts. A value is NaN for a forced move
 * that cannot be valued. Unless the game analyses for itself, the turn played is a single step. */
void mallette_analyst_run (const MallettePlayer *player,
                           const MalletteGame *game,
                           int n_seats,
                           gconstpointer state,
                           MalletteAnalysis *analysis,
                           GCancellable *cancellable);

/* The same, without looking for the rest of each turn and for its line. */
void mallette_analyst_weigh (const MallettePlayer *player,
                             const MalletteGame *game,
                             int n_seats,
                             gconstpointer state,
                             MalletteAnalysis *analysis,
                             GCancellable *cancellable);

/* Carries @candidate on to the end of its turn, as far as that can be known, and then for up to
 * @n_replies steps if the game has no secrets. */
void mallette_analyst_follow (const MallettePlayer *player,
                              const MalletteGame *game,
                              int n_seats,
                              gconstpointer state,
                              MalletteCandidate *candidate,
                              int n_replies,
                              GCancellable *cancellable);

/* mallette-analyst-words.c */

/* The candidate's value in the game's own terms. Leads and forced wins are the first seat's, as
 * players write them. */
char *mallette_analysis_write_value (const MalletteAnalysis *self, int index, int seat);
/* What those values are, and how deep the analysis went. */
char *mallette_analysis_describe (const MalletteAnalysis *self);

G_END_DECLS
