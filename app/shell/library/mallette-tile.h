/* A cover with a few words under it, which is a button. It is its own item in the library's list
 * models, so that it keeps its picture while it is filtered out or moves to another shelf. */

#pragma once

#include <gtk/gtk.h>

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_TILE (mallette_tile_get_type ())

G_DECLARE_FINAL_TYPE (MalletteTile, mallette_tile, MALLETTE, TILE, GtkButton)

/* These add a tile to @tiles. The first leads to the game's page. */
void mallette_tiles_add_game (GListStore *tiles, const MalletteGame *game);
/* One that resumes a match in progress. */
void
mallette_tiles_add_save (GListStore *tiles, MalletteStore *store, const MalletteStoreEntry *entry);
/* One with the cover of @game, or none, that activates library.jump with @index. */
void mallette_tiles_add_shelf (GListStore *tiles,
                               const MalletteGame *game,
                               const char *title,
                               guint count,
                               int index);

/* Makes @tiles those of @games, unless they are already. */
void mallette_tiles_set_games (GListStore *tiles, GPtrArray *games);

/* NULL for a save whose game is not installed. */
const MalletteGame *mallette_tile_get_game (MalletteTile *self);

/* NULL unless it is from 1 to 3. */
const char *mallette_difficulty_get_name (int difficulty);

G_END_DECLS
