/* One game of a file, or the reason why it could not be read. */

#pragma once

#include "mallette-batch.h"
#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD (mallette_record_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecord, mallette_record, MALLETTE, RECORD, GObject)

struct _MalletteRecord
{
  GObject parent_instance;

  guint index; /* in its file */
  MalletteBatch *batch;
  MalletteBlurb blurb;

  /* Once it has been opened: */
  MalletteMatch *match;
  char *origin; /* how the names of its copies in the store begin */
};

MalletteRecord *mallette_record_new (MalletteBatch *batch, guint index);

/* Whether @other, which can be read, says the same as @self, which has been opened. */
gboolean mallette_record_is_same (MalletteRecord *self, MalletteRecord *other);

/* Makes its match its latest copy in @store, and returns the name of that. If there is none, or
 * @store is NULL, the match is as it was read. */
char *mallette_record_open (MalletteRecord *self, MalletteStore *store);

/* Its chapter, or its players, or else its event. */
char *mallette_record_get_title (MalletteRecord *self);
/* What is known beside that: the event, the round, the place and the date. */
char *mallette_record_get_details (MalletteRecord *self);

G_END_DECLS
