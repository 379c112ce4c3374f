/* Solves the play of a deal with all cards open: can the declarer still take so much?
 *
 * It is an alpha-beta search with a null window, and a table of bounds for the positions between
 * two tricks. The table outlasts a deal, so the endings that imagined deals share are solved once.
 */

#pragma once

#include "position.h"

typedef struct _SkatSolver SkatSolver;

/* It spends a node of @thought for each trick that it searches, and its answers mean nothing once
 * that is exhausted. */
SkatSolver *mallette_skat_solver_new (MalletteThought *thought);
void mallette_skat_solver_free (SkatSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkatSolver, mallette_skat_solver_free)

/* Whether the declarer takes cards worth @need or more from here on; in a null game, against their
 * will. Only the last @horizon tricks are searched: before those, all play at a glance. */
gboolean mallette_skat_solver_reaches (SkatSolver *self,
                                       const SkatOrder *order,
                                       SkatPosition position,
                                       int need,
                                       int horizon);
