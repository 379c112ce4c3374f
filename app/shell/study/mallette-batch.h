/* Some consecutive games of a file, in little memory: what a list says of each is at hand, and
 * their matches are frozen and compressed together. Once it is sealed it does not change. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

/* What a list says of a game, less the words that follow the language. A text may be empty. */
typedef struct
{
  gboolean is_readable;
  gboolean has_moves;
  const char *heading; /* its chapter, or its players, or else its event */
  const char *result;  /* "1–0" */
  const char *round;
  const char *details; /* the date, the event and the place; or why it cannot be read */
} MalletteBlurb;

typedef struct _MalletteBatch MalletteBatch;

/* @first is the index in the file of its first game. */
MalletteBatch *mallette_batch_new (guint first);
MalletteBatch *mallette_batch_ref (MalletteBatch *self);
void mallette_batch_unref (MalletteBatch *self);

/* @match stands at its end. Returns FALSE once the batch is full. */
gboolean mallette_batch_add (MalletteBatch *self, MalletteMatch *match, const GError *error);
void mallette_batch_seal (MalletteBatch *self);

/* The index in the file of the game that follows its last. */
guint mallette_batch_get_end (const MalletteBatch *self);
/* These take an index in the file. The texts are the batch's. */
MalletteBlurb mallette_batch_get_blurb (const MalletteBatch *self, guint index);
MalletteMatch *mallette_batch_thaw (const MalletteBatch *self, guint index);

G_END_DECLS
