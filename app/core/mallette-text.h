/* Reading text files as people really have them. */

#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_FILE_SIZE (128 * 1024 * 1024)

/* Gives @data as UTF-8 with plain line feeds and no byte order mark. It may be UTF-8, UTF-16 of
 * either order with or without a mark, or Windows-1252, of which Latin-1 is a part. */
char *mallette_text_decode (const char *data, gsize length, GError **error);

gboolean mallette_text_check_size (gsize size, gsize max_size, GError **error);

/* Reads and decodes a file, which may be a pipe, of at most @max_size bytes. */
char *mallette_text_read_file (const char *path, gsize max_size, GError **error);

/* Folds case and drops accents, for searching. */
char *mallette_text_fold (const char *text);

MALLETTE_END_EXPORTS
