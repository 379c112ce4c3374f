/* A match as a few bytes, for the thousands of a file that wait to be opened. They hold pointers,
 * and never leave the process. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

/* Adds @match to the end of @bytes. */
void mallette_match_freeze (MalletteMatch *match, GString *bytes);
/* The match that starts at @bytes, at the end of its main line. */
MalletteMatch *mallette_match_thaw (const char *bytes);

G_END_DECLS
