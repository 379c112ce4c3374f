/* The match in sentences, as one observer saw it. */

#pragma once

#include <adwaita.h>

#include "referee/mallette-place.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LOG (mallette_log_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLog, mallette_log, MALLETTE, LOG, AdwBin)

void mallette_log_update (MalletteLog *self, const MalletteSight *sight);

G_END_DECLS
