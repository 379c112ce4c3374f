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

/* A stretch of the main line, with the side lines that leave it. */
typedef struct
{
  GPtrArray *passages; /* MallettePassage */
  GHashTable *ends;    /* for each node of a turn, the last one */

  /* The writer's own. */
  GBytes *start, *end; /* where the line stood; it has no @end if it finishes here */
  guint depth;         /* of its last step */
  guint64 digest;      /* of the nodes that it was written from */
} MalletteChapter;

/* Returns an array of MalletteChapter. Those of @earlier, which may be NULL, are shared where they
 * still hold, so that a change costs no more in a long match than in a short one. */
GPtrArray *mallette_outline_write (const MalletteOutlinePlan *plan, const GPtrArray *earlier);

MallettePassage *mallette_passage_new (MallettePassageKind kind, guint level);

G_END_DECLS
