/* The games of a file, to search and to choose from. */

#pragma once

#include "shell/mallette-window.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORD (mallette_record_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecord, mallette_record, MALLETTE, RECORD, GObject)

/* A game that was read, or the reason why it was not. */
MalletteRecord *mallette_record_new (MalletteMatch *match, const GError *error);
/* Puts it on the table at its first move, or says why it cannot be. */
void mallette_record_open (MalletteRecord *self, MalletteWindow *window);

#define MALLETTE_TYPE_RECORD_LIST (mallette_record_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecordList, mallette_record_list, MALLETTE, RECORD_LIST, AdwWindow)

void mallette_record_list_present (MalletteWindow *window, GPtrArray *records);

G_END_DECLS
