/* How the weak levels err: they judge soundly, then add a small, steady error to each value. */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

/* The index of the move that the thought's level plays, given their @values. */
int mallette_fallible_pick (MalletteThought *thought, const double *values);
/* The same, for a game whose beginner needs another error than the usual 1.1 to be a match for a
 * child. It is counted in @spreads of the plausible moves' values. */
int
mallette_fallible_pick_for_child (MalletteThought *thought, const double *values, double spreads);
/* The same with an error whose deviation is @noise, in the unit of the values. */
int mallette_fallible_pick_with (MalletteThought *thought, const double *values, double noise);

MALLETTE_END_EXPORTS
