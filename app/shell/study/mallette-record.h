/* One game of a file, or the reason why it could not be read. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD (mallette_record_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecord, mallette_record, MALLETTE, RECORD, GObject)

struct _MalletteRecord
{
  GObject parent_instance;

  guint index; /* in its file */
  MalletteMatch *match;
  GError *error; /* without a match */
  char *result;  /* "1–0", or empty */
  char *name;    /* in the store, once somebody has added to it */
};

/* @match stands at its end. */
MalletteRecord *mallette_record_new (guint index, MalletteMatch *match, const GError *error);

/* Its chapter, or its players, or else its event. */
char *mallette_record_get_title (MalletteRecord *self);
/* What is known beside that: the event, the round, the place and the date. */
char *mallette_record_get_details (MalletteRecord *self);

G_END_DECLS
