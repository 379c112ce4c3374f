/* What a file holds once it is unpacked: itself, or the members of an archive. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  char *name; /* "games.pgn" for "games.pgn.gz" too */
  GString *data;
} MalletteMember;

/* Gives an array of MalletteMember, of at most @max_size bytes in all. @path may be a pipe. */
GPtrArray *mallette_archive_read (const char *path, gsize max_size, GError **error);

G_END_DECLS
