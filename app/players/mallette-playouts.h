/* Monte Carlo for any game: each move is followed by many quick games, over fresh throws and, where
 * there are secrets, over imagined deals. */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

/* A judge() hook. The rules' instinct(), round() and evaluate() sharpen it. */
MalletteUnit mallette_playouts_judge (MalletteThought *thought, double *values);

MALLETTE_END_EXPORTS
