/* The record being read: its tags and its tree of words, held within the limits. After its first
 * fault nothing more is stored. */

#pragma once

#include "records.h"

typedef struct
{
  int line; /* of the text, which its reader keeps up to date */

  MalletteRecordText record; /* its line is 0 until it has begun */
  int depth;                 /* of the variations; it goes on counting after a fault */
  GError *error;

  GStringChunk *strings;
  GArray *tags;
  GPtrArray *lines;
  GPtrArray *open_lines; /* the main line, then each variation that is not closed yet */
  int variation_line;
  int n_words;
  gsize comments_size;
  const char *overture, *setup; /* the moves before the last set-up, and that set-up; or NULL */
} Draft;

G_GNUC_INTERNAL void draft_init (Draft *self);
G_GNUC_INTERNAL void draft_clear (Draft *self);

G_GNUC_INTERNAL void draft_begin (Draft *self);
G_GNUC_INTERNAL void
draft_refuse (Draft *self, int line, MalletteError code, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

G_GNUC_INTERNAL void draft_add_tag (Draft *self, const char *name, const char *value);
/* A match cannot jump, so it starts from the last set-up, which is at @source. The moves before
 * that, which start at @moves, introduce it. */
G_GNUC_INTERNAL void
draft_set_up (Draft *self, const char *fen, const char *moves, const char *source);

/* @source is where it starts in the text, with its number. */
G_GNUC_INTERNAL void
draft_add_move (Draft *self, const char *source, const char *text, gsize length);
/* Those of the line that is being read. */
G_GNUC_INTERNAL guint draft_count_moves (Draft *self);

/* These add to the last move, or to what introduces the first. */
G_GNUC_INTERNAL void draft_add_comment (Draft *self, const char *start, gsize length);
G_GNUC_INTERNAL void draft_add_glyph (Draft *self, guint8 glyph);
G_GNUC_INTERNAL void draft_add_judgement (Draft *self, const char *signs);

/* @source is where its text starts or ends, inside the brackets. */
G_GNUC_INTERNAL void draft_open_variation (Draft *self, const char *source);
G_GNUC_INTERNAL void draft_close_variation (Draft *self, const char *source);

/* Completes its record, unless it is refused. */
G_GNUC_INTERNAL void draft_finish (Draft *self);
/* Empties it for the next. */
G_GNUC_INTERNAL void draft_reset (Draft *self);
