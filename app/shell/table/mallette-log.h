/* The match in sentences, as one observer saw it. */

#pragma once

#include <adwaita.h>

#include "core/mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LOG (mallette_log_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLog, mallette_log, MALLETTE, LOG, AdwBin)

/* Forgets what it has told, after a jump. */
void mallette_log_reset (MalletteLog *self);
/* Tells the steps that have been played since the last call, and adds their sentences to @speech;
 * after a jump, only the last few. */
void mallette_log_catch_up (MalletteLog *self, MalletteMatch *match, int viewer, GString *speech);
/* The last sentence, or "". */
const char *mallette_log_get_latest (MalletteLog *self);

G_END_DECLS
