#pragma once

#include "kit/mallette-kit.h"

/* The look of a tile is its kind, or this. */
#define ENCLOSURE_TILE_BACK 9

void enclosure_paint_tile (cairo_t *cr, guint look);

/* The outline of a tile: a square with its corners cut, to leave room for the pawns. */
void enclosure_trace_tile (cairo_t *cr, MallettePoint centre, double size);
