/* What a file holds once it is unpacked: itself, or the members of an archive. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  char *name; /* "games.pgn" for "games.pgn.gz" too */
  GString *data;
  gboolean is_cut; /* this is only its beginning */
} MalletteMember;

/* Takes the first megabyte of a long first member, while the rest is still to be unpacked. */
typedef void (*MalletteHeadFunc) (const MalletteMember *head, gpointer data);

/* Gives an array of MalletteMember, of at most @max_size bytes in all. @path may be a pipe, and
 * @head_func may be NULL. Of a file that breaks off, it gives what comes before and sets @damage.
 */
GPtrArray *mallette_archive_read (const char *path,
                                  gsize max_size,
                                  MalletteHeadFunc head_func,
                                  gpointer data,
                                  GCancellable *cancellable,
                                  GError **damage,
                                  GError **error);

G_END_DECLS
