/* Saves: a match as JSON. docs/formats.md describes the format. */

#pragma once

#include "core/mallette-registry.h"

G_BEGIN_DECLS

#define MALLETTE_SAVE_FORMAT 1
#define MALLETTE_MAX_SAVE_SIZE (8 * 1024 * 1024)

char *mallette_save_to_text (MalletteMatch *match);
/* The same, for what is stored: it fails if the text is past a limit, and could not be read back.
 */
char *mallette_save_to_checked_text (MalletteMatch *match, GError **error);

/* Whether @text is meant as a save, and not as a game record. @file_name may be NULL. */
gboolean mallette_save_recognize (const char *text, const char *file_name);

/* Replays and checks every step. */
MalletteMatch *
mallette_save_from_text (MalletteRegistry *registry, const char *text, GError **error);

/* Errors start with the file's name. */
MalletteMatch *mallette_save_read (MalletteRegistry *registry, const char *path, GError **error);

/* Replaces the file atomically. */
gboolean mallette_save_write (MalletteMatch *match, const char *path, GError **error);

/* The match as a playthrough: every step with the moves that were legal, then the result. */
char *mallette_match_trace (MalletteMatch *match);

G_END_DECLS
