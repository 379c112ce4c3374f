/* The library: every game on its family's shelf, under the evening, a few suggestions, the games in
 * progress and the favourites. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_LIBRARY (mallette_library_get_type ())

G_DECLARE_FINAL_TYPE (MalletteLibrary, mallette_library, MALLETTE, LIBRARY, MallettePage)

/* Reads who is at the table, the games in progress and the favourites again. */
void mallette_library_refresh (MalletteLibrary *self);

G_END_DECLS
