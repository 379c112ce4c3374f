/* A beginner that a child can beat. Any search is too strong for that, and one blurred by enough
 * error looks aimless. So it goes by what a move looks like, without a thought for the answer. */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

/* How much @move, which leads to @after, appeals to it; 100 is a man taken. */
typedef int (*MalletteAppealFunc) (const MalletteThought *thought,
                                   MalletteMove move,
                                   gconstpointer after,
                                   gconstpointer data);

/* Plays what appeals most, give or take a whim. It mostly sees a move that ends the game. */
MalletteMove
mallette_novice_choose (MalletteThought *thought, MalletteAppealFunc appeal, gconstpointer data);

/* TRUE @percent times in a hundred. */
gboolean mallette_novice_notices (MalletteThought *thought, int percent);

MALLETTE_END_EXPORTS
