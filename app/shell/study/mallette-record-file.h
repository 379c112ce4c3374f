/* The games of a file or of a pasted text: a list model of MalletteRecord, which grows while a
 * thread reads them.
 *
 * Signal "advanced": it has more games, or the reading has ended. Until then it has none, or at
 * least a screenful. */

#pragma once

#include "mallette-record.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_LISTED_RECORDS 2000000

#define MALLETTE_TYPE_RECORD_FILE (mallette_record_file_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecordFile, mallette_record_file, MALLETTE, RECORD_FILE, GObject)

typedef enum {
  MALLETTE_FILE_READING,
  MALLETTE_FILE_WHOLE,
  MALLETTE_FILE_STOPPED,
  MALLETTE_FILE_FULL,    /* it has more games than are listed */
  MALLETTE_FILE_REFUSED, /* it keeps any games that came before the fault */
} MalletteFileState;

/* Starts to read @path, or else @text. */
MalletteRecordFile *
mallette_record_file_new (MalletteRegistry *registry, const char *path, const char *text);
/* Keeps the games that it has. Its thread holds it until then. */
void mallette_record_file_stop (MalletteRecordFile *self);

/* NULL for a text. */
const char *mallette_record_file_get_path (MalletteRecordFile *self);
char *mallette_record_file_get_title (MalletteRecordFile *self);
MalletteFileState mallette_record_file_get_state (MalletteRecordFile *self);
/* The share of it that has been read. */
double mallette_record_file_get_progress (MalletteRecordFile *self);

/* The first game that can be read, or NULL. */
MalletteRecord *mallette_record_file_dup_first (MalletteRecordFile *self);
/* Once the reading has ended: the match, if the file is one save; else NULL. */
MalletteMatch *mallette_record_file_get_save (MalletteRecordFile *self);
/* Likewise: why it was refused, or else the first fault in its games; or NULL. */
const GError *mallette_record_file_get_error (MalletteRecordFile *self);

G_END_DECLS
