/* What the trainers of the small nets and of the critic share. */

#pragma once

#include "tables/common/player/search.h"

/* files.c: a file that cannot be read or written ends the program. */

GBytes *load_file (const char *folder, const char *name);
void save_file (const char *folder, const char *name, gconstpointer data, gsize size);
gpointer load_weights (const char *folder, const char *name, gsize count);
void save_weights (const char *folder, const char *name, gconstpointer weights, gsize count);

/* pupil.c: a small net learns in batches, by RMSprop. */

typedef struct
{
  TablesNet slope, squares;
  int n_in_batch;
} Pupil;

void pupil_init (Pupil *self);
/* @decay draws weights to zero, so that rare positions get no wild values. */
void pupil_learn (Pupil *self,
                  TablesNet *net,
                  const Tables *state,
                  const TablesOdds *target,
                  float rate,
                  float decay);
