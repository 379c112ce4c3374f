/* Tiles in rows of equal columns, under a heading, their covers standing on planks. It is hidden
 * while it has none; a folded one that is shown all the same keeps room for them.
 *
 * Signal "unfolded": somebody has asked for all of a folded shelf. */

#pragma once

#include "mallette-tile.h"

G_BEGIN_DECLS

#define MALLETTE_MOST_COLUMNS 7

#define MALLETTE_TYPE_SHELF (mallette_shelf_get_type ())

G_DECLARE_FINAL_TYPE (MalletteShelf, mallette_shelf, MALLETTE, SHELF, GtkWidget)

typedef enum {
  MALLETTE_SHELF_FLAT = 1 << 0,   /* it has no heading and no planks */
  MALLETTE_SHELF_FOLDED = 1 << 1, /* it shows one row, or two short ones */
} MalletteShelfFlags;

/* @tiles is a list of MalletteTile, which must still be empty. */
MalletteShelf *mallette_shelf_new (const char *title, GListModel *tiles, MalletteShelfFlags flags);

const char *mallette_shelf_get_title (MalletteShelf *self);
guint mallette_shelf_count (MalletteShelf *self);
/* NULL if it has none. */
MalletteTile *mallette_shelf_get_first (MalletteShelf *self);

/* Folds it, with a button for all of the @count tiles that it could hold. */
void mallette_shelf_fold (MalletteShelf *self, guint count);

G_END_DECLS
