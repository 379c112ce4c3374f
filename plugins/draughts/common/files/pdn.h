/* Portable Draughts Notation. docs/draughts-files.md says what is read. */

#pragma once

#include "common/records/records.h"
#include "draughts/common/rules/classic.h"

extern const MalletteFormat mallette_draughts_pdn;

/* What comes of playing a record's moves in one variant. */
typedef struct
{
  MalletteMove *moves; /* one for each of the record's, unless there is an error */
  int n_read;          /* how many could be played; all of them if the error is an ambiguity */
  int line;            /* of the error */
  GError *error;
} DraughtsReplay;

/* Where a capture could be several, the rest of the game must leave only one. No draw
 * ends the game. */
G_GNUC_INTERNAL DraughtsReplay draughts_replay (const MalletteRecordText *record,
                                                const Draughts *start);
G_GNUC_INTERNAL void draughts_replay_clear (DraughtsReplay *self);
