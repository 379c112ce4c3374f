/* One game of a file, or the reason why it could not be read. */

#pragma once

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD (mallette_record_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecord, mallette_record, MALLETTE, RECORD, GObject)

struct _MalletteRecord
{
  GObject parent_instance;

  guint index;          /* in its file */
  MalletteMatch *match; /* as it was read, until it is opened */
  GError *error;        /* without a match */
  char *result;         /* "1–0", or empty */

  /* Once it has been opened: */
  MalletteMatch *original;
  char *origin; /* how the names of its copies in the store begin */
};

/* @match stands at its end. */
MalletteRecord *mallette_record_new (guint index, MalletteMatch *match, const GError *error);

/* Makes its match its latest copy in @store, and returns the name of that. If there is none, or
 * @store is NULL, the match is as it was read. */
char *mallette_record_open (MalletteRecord *self, MalletteStore *store);

/* Its chapter, or its players, or else its event. */
char *mallette_record_get_title (MalletteRecord *self);
/* What is known beside that: the event, the round, the place and the date. */
char *mallette_record_get_details (MalletteRecord *self);

G_END_DECLS
