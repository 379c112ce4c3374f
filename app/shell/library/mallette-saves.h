/* The shelf of the games in progress. Only the saves that it shows are read. */

#pragma once

#include <adwaita.h>

#include "mallette-shelf.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SAVES (mallette_saves_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSaves, mallette_saves, MALLETTE, SAVES, AdwBin)

/* It is empty until it is refreshed, but has room for what it will hold. */
MalletteSaves *mallette_saves_new (MalletteStore *store);
void mallette_saves_refresh (MalletteSaves *self);
MalletteShelf *mallette_saves_get_shelf (MalletteSaves *self);

G_END_DECLS
