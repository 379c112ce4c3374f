/* Opening whatever people have: a save, records in any game's format, or an archive of them. */

#pragma once

#include <gio/gio.h>

#include "core/mallette-registry.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  MalletteRecordFunc func; /* takes each game */
  gpointer data;

  /* Each of these may be NULL. */
  const MalletteGame *game; /* for records that do not name theirs */
  GCancellable *cancellable;
  /* Takes the first games of a long file, as its beginning alone gives them, while the rest is
   * being unpacked. They then come to @func like the others. */
  MalletteRecordFunc preview;

  /* Set as it goes. */
  double done;      /* the share of the file that has been read */
  gboolean is_save; /* the file was one save */
} MalletteReading;

/* Errors do not name the file. One that is cut short gives its whole games, and then fails. */
gboolean mallette_import_file (MalletteRegistry *registry,
                               const char *path,
                               MalletteReading *reading,
                               GError **error);

/* The same for a text that has been decoded. */
gboolean mallette_import_text (MalletteRegistry *registry,
                               const char *text,
                               MalletteReading *reading,
                               GError **error);

MALLETTE_END_EXPORTS
