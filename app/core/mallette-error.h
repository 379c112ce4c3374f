#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_ERROR (mallette_error_quark ())

typedef enum {
  MALLETTE_ERROR_MALFORMED,
  MALLETTE_ERROR_TOO_LARGE,
  MALLETTE_ERROR_TOO_NEW,
  MALLETTE_ERROR_UNKNOWN_GAME,
  MALLETTE_ERROR_BAD_SETUP,
  MALLETTE_ERROR_ILLEGAL_MOVE,
  MALLETTE_ERROR_AMBIGUOUS,
  MALLETTE_ERROR_UNSUPPORTED,
  MALLETTE_ERROR_BAD_PLUGIN,
} MalletteError;

GQuark mallette_error_quark (void);

/* Sets @error and returns FALSE, so that a check fails in one statement. */
gboolean mallette_fail (GError **error, MalletteError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

MALLETTE_END_EXPORTS
