/* Portable Draughts Notation. docs/draughts-files.md says what is read. */

#pragma once

#include "common/records/records.h"
#include "draughts/common/rules/classic.h"

extern const MalletteFormat mallette_draughts_pdn;

/* What comes of playing the moves of a line in one variant. */
typedef struct
{
  MalletteMove *moves; /* one for each of the line's, unless there is an error */
  int n_read;          /* how many could be played; all of them if the error is an ambiguity */
  int n_sure;          /* how many of the first have only one reading */
  int line;            /* of the error */
  GError *error;
} DraughtsReplay;

G_GNUC_INTERNAL MalletteRecordWordKind draughts_classify_word (const char *word);

/* Where a capture could be several, the rest of the line must leave only one. No draw ends the
 * game. */
G_GNUC_INTERNAL DraughtsReplay draughts_replay (const MalletteRecordLine *line,
                                                const Draughts *start);
G_GNUC_INTERNAL void draughts_replay_clear (DraughtsReplay *self);

/* The index of the first move of a Brazilian game to which Russian rules give another outcome, if
 * they allow all the others; or -1. */
G_GNUC_INTERNAL int
draughts_find_russian_doubt (const Draughts *start, const MalletteMove *moves, int n_moves);

/* A move as PDN 3.0 writes it. */
G_GNUC_INTERNAL void draughts_write_pdn_move (gconstpointer state, MalletteMove move, char *text);
