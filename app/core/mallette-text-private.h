/* What the programs, and no plugin, ask of the decoder. */

#pragma once

#include "mallette-text.h"

MALLETTE_BEGIN_EXPORTS

/* As mallette_text_decode(), so that a large file is not held twice. A failure spoils @text. */
gboolean mallette_text_decode_in_place (GString *text, GError **error);

MALLETTE_END_EXPORTS
