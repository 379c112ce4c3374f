/* For games in which a die decides what may be played: the mean over the next throws, each seat
 * answering with the move that suits it best. */

#pragma once

#include "core/mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  MalletteThought *thought;
  /* What @state, which may be over, is worth to @seat. */
  double (*appraise) (gconstpointer state, int seat, gconstpointer data);
  gconstpointer data;
  int n_dice;  /* in a throw */
  int horizon; /* the dice that the expert looks ahead; other levels look at none */
  int breadth; /* the most promising moves that it looks into; all of them if 0 */
} MalletteExpectimax;

/* Gives each of the thought's moves its value, a throw further ahead while the budget lasts. */
void mallette_expectimax_judge (const MalletteExpectimax *self, double *values);

MALLETTE_END_EXPORTS
