/* Alpha-beta search for any game without chance or secrets that has evaluate(). */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

/* The value of a won game; evaluations must stay well below it. */
#define MALLETTE_SEARCH_WIN 1000000

typedef struct
{
  int depth; /* in turns: several steps by one seat count as one */
  int noise; /* the deviation of the error on each move's value, in evaluate()'s unit */
} MalletteSearchLimits;

/* Deepens until @limits or the budget stop it. At three seats or more, all the others are taken to
 * play against this one. */
MalletteMove mallette_search (MalletteThought *thought, MalletteSearchLimits limits);

/* A judge() hook: every move's value at one depth, as a chance of winning. */
MalletteUnit mallette_search_judge (MalletteThought *thought, double *values);

/* Searches with the usual limits of the thought's level. */
MalletteMove mallette_search_choose (MalletteThought *thought);
/* The same, for a game in which the beginner needs another noise to be a match for a child. */
MalletteMove mallette_search_choose_with (MalletteThought *thought, int beginner_noise);

MALLETTE_END_EXPORTS
