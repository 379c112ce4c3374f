/* How the weak levels err: they judge soundly, then add a small, steady error to each value. */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

/* The index of the move that the thought's level plays, given their @values. */
int mallette_fallible_pick (MalletteThought *thought, const double *values);

MALLETTE_END_EXPORTS
