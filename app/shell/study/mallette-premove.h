/* A move set ready while the opponent thinks. It is played at once if it is then legal, and is
 * otherwise dropped. */

#pragma once

#include "kit/stage/mallette-view-private.h"
#include "referee/mallette-place.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PREMOVE (mallette_premove_get_type ())

G_DECLARE_FINAL_TYPE (MallettePremove, mallette_premove, MALLETTE, PREMOVE, GObject)

/* For a game with an editor, which says whose pieces are where. It lasts as long as @view, which
 * must already be following @place. */
void mallette_premove_attach (MalletteView *view, MallettePlace *place);

G_END_DECLS
