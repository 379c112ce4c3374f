/* Opening whatever people have: a save, records in any game's format, or an archive of them. */

#pragma once

#include "core/mallette-registry.h"

MALLETTE_BEGIN_EXPORTS

/* Gives each game of the file to @func. @game is for records that do not name theirs, and @is_save
 * tells whether the file was one save; both may be NULL. Errors do not name the file. */
gboolean mallette_import_file (MalletteRegistry *registry,
                               const char *path,
                               const MalletteGame *game,
                               MalletteRecordFunc func,
                               gpointer data,
                               gboolean *is_save,
                               GError **error);

/* The same for a text that has been decoded. @is_save is required. */
gboolean mallette_import_text (MalletteRegistry *registry,
                               const char *text,
                               MalletteRecordFunc func,
                               gpointer data,
                               gboolean *is_save,
                               GError **error);

MALLETTE_END_EXPORTS
