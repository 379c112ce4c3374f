/* The members of a save that hold the tree of its match. */

#pragma once

#include "core/mallette-match.h"
#include "mallette-json.h"

G_BEGIN_DECLS

void mallette_save_write_lines (JsonBuilder *builder, MalletteMatch *match);
/* Leaves @match, which has no steps yet, on its main line. */
gboolean mallette_save_read_lines (JsonObject *root, MalletteMatch *match, GError **error);

G_END_DECLS
