/* The best mean score of a lone column of thirteen boxes, by dynamic programming. */

#pragma once

#include "yam.h"

/* From the @values of the hands of five dice, sets that of each keep: the mean over a throw. */
void yam_average (double *values);

/* The chance that throwing the missing dice once scores in @cell. */
double yam_chance_to_score (const Yam *self, int cell);

/* The points still to come, bonus included, in a @column (not that of 36) whose @empty boxes are
 * played at best, with @upper points written above. Boxes beyond the thirteen are ignored.
 * Results are kept for the life of the process; a cancelled @thought gets a meaningless one. */
double
yam_solve (MalletteThought *thought, YamColumn column, gboolean standard, guint32 empty, int upper);
