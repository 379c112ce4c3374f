/* A game on a shelf. It is its own item in the library's list models, so that it keeps its picture
 * while it is filtered out or moves to another shelf. */

#pragma once

#include <gtk/gtk.h>

#include "core/mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_TILE (mallette_tile_get_type ())

G_DECLARE_FINAL_TYPE (MalletteTile, mallette_tile, MALLETTE, TILE, GtkFlowBoxChild)

/* @save is the match that it resumes, or NULL. The reference is not floating. */
MalletteTile *mallette_tile_new (const MalletteGame *game, const char *save);
/* For a save whose game, @id, is not installed. */
MalletteTile *mallette_tile_new_for_orphan (const char *id, const char *save);

/* NULL for an orphan. */
const MalletteGame *mallette_tile_get_game (MalletteTile *self);
/* Goes to the game's page, or resumes the match. */
void mallette_tile_open (MalletteTile *self);

/* What a search looks in. */
char *mallette_tile_describe (MalletteTile *self);
/* How well it answers the search for @text, which is folded. Lower is better. */
int mallette_tile_rank (MalletteTile *self, const char *text);

G_END_DECLS
