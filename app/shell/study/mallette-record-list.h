/* The games of a file, to search and to choose from.
 *
 * Signal "chosen" (MalletteRecord *): one was chosen, and the dialog closes. */

#pragma once

#include <adwaita.h>

#include "core/mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD (mallette_record_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecord, mallette_record, MALLETTE, RECORD, GObject)

/* A game that was read, or the reason why it was not. */
MalletteRecord *mallette_record_new (MalletteMatch *match, const GError *error);
/* The game at its first move, or NULL. It remains the record's. */
MalletteMatch *mallette_record_open (MalletteRecord *self, GError **error);

#define MALLETTE_TYPE_RECORD_LIST (mallette_record_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecordList, mallette_record_list, MALLETTE, RECORD_LIST, AdwBin)

/* Shows the list in a dialog. */
MalletteRecordList *mallette_record_list_present (GtkWidget *parent, GPtrArray *records);

G_END_DECLS
