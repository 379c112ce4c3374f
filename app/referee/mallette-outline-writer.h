/* Writes the passages of an outline. */

#pragma once

#include "mallette-outline.h"

G_BEGIN_DECLS

typedef struct
{
  MalletteMatch *match;
  int viewer;
  gboolean has_side_lines;
  guint n_steps; /* without side lines: how much of the current line is written */
} MalletteOutlinePlan;

/* Returns an array of MallettePassage. @ends is given, for each node of a turn, the last one. */
GPtrArray *mallette_outline_write (const MalletteOutlinePlan *plan, GHashTable *ends);

MallettePassage *mallette_passage_new (MallettePassageKind kind, guint level);

G_END_DECLS
