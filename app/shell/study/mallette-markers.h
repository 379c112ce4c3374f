/* Arrows and frames that a person draws on the board, to think with. They go with the position. */

#pragma once

#include "kit/stage/mallette-view-private.h"

G_BEGIN_DECLS

/* The right button draws on @view, and so does Shift+Enter at both ends. */
void mallette_markers_attach (MalletteView *view);

G_END_DECLS
