/* A film: one change of a stage, as images and the places that they take from frame to frame.
 *
 * A view paints pieces, and between them anything else, which is called ink here. Pieces are sent
 * as sprites. Ink is cut into square patches, each of which lies just above the last piece that was
 * under it, so the page shows what the window would, and a patch that stays is never sent again. */

#pragma once

#include "mallette-atlas.h"

G_BEGIN_DECLS

/* Plays the movement of @stage, which lasts @ms, on a screen of @width × @height pixels. Returns
 * the message, and appends the files that it names to @bytes. It may run in any thread. */
char *mallette_film_shoot (MalletteStage *stage,
                           MalletteAtlas *atlas,
                           int width,
                           int height,
                           int ms,
                           GByteArray *bytes);

G_END_DECLS
