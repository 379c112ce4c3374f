/* The games of a file, to search and to choose from.
 *
 * Signals:
 *   "chosen" (MalletteRecord *): one that can be read was chosen.
 *   "marked": the current one, or the search, has changed. */

#pragma once

#include <adwaita.h>

#include "mallette-record-file.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD_LIST (mallette_record_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecordList, mallette_record_list, MALLETTE, RECORD_LIST, AdwBin)

MalletteRecordList *mallette_record_list_new (MalletteRecordFile *file);
/* Marks the one that is on the table, and brings it into view. */
void mallette_record_list_set_current (MalletteRecordList *self, MalletteRecord *record);
/* The next one that can be read and that the search lets through, onwards (1) or back (-1). */
MalletteRecord *mallette_record_list_dup_neighbour (MalletteRecordList *self, int way);

G_END_DECLS
