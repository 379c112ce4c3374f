/* The narrator puts a match into words, as one viewer saw it: the log. It only writes
 * what has changed, so going back in a long match costs little. */

#pragma once

#include "mallette-sentence.h"
#include "mallette-sight.h"

G_BEGIN_DECLS

typedef struct
{
  GListStore *log;
  int viewer;
  gboolean is_open;
  GArray *logged; /* MalletteMove: the steps that the log was written for */
} MalletteNarrator;

void mallette_narrator_init (MalletteNarrator *self);
void mallette_narrator_clear (MalletteNarrator *self);

/* An open log tells every secret, and forgets nothing. */
void mallette_narrator_set_open (MalletteNarrator *self, gboolean open);

/* Brings the log up to date, as far as the first @n_steps steps. */
void
mallette_narrator_tell (MalletteNarrator *self, MalletteMatch *match, int viewer, guint n_steps);

/* The number of sentences in the log for the steps after the first @n_steps. */
guint mallette_narrator_count_news (MalletteNarrator *self, guint n_steps);

G_END_DECLS
