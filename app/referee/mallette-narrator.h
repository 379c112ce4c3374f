/* The narrator puts a match into words, as one viewer saw it: the log. It keeps what it has written
 * for each viewer, undone steps included, so that moving about in a long match costs little. */

#pragma once

#include "mallette-roll.h"
#include "mallette-sentence.h"
#include "mallette-sight.h"

G_BEGIN_DECLS

typedef struct
{
  MalletteRoll *log;
  GHashTable *accounts; /* what has been written, by viewer */
  guint names;          /* a hash of those that it was written with */
} MalletteNarrator;

void mallette_narrator_init (MalletteNarrator *self);
void mallette_narrator_clear (MalletteNarrator *self);

/* Brings the log up to date for the viewer of @sight, as far as the first @n_steps steps. The log
 * of an open sight tells every secret, and forgets nothing. */
void mallette_narrator_tell (MalletteNarrator *self,
                             MalletteMatch *match,
                             const MalletteSight *sight,
                             guint n_steps);

/* The number of sentences in the log for the steps after the first @n_steps. */
guint mallette_narrator_count_news (MalletteNarrator *self, guint n_steps);

G_END_DECLS
