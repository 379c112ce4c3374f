/* The best mean score of a lone column of thirteen boxes, by dynamic programming. */

#pragma once

#include "yam.h"

/* From the @values of the hands of five dice, sets that of each keep: the mean over a throw. */
void yam_average (double *values);

typedef struct
{
  double chance; /* of scoring at all */
  double points; /* on average */
} YamProspect;

/* What one more throw brings in @cell, with the dice @kept. */
YamProspect yam_foresee_throw (const Yam *self, int cell, MalletteYamHand kept);

/* The points still to come, bonus included, in a @column (not that of 36) whose @empty boxes are
 * played at best, with @upper points written above. Boxes beyond the thirteen are ignored.
 * Results are kept for the life of the process; a cancelled @thought gets a meaningless one. */
double
yam_solve (MalletteThought *thought, YamColumn column, gboolean standard, guint32 empty, int upper);
