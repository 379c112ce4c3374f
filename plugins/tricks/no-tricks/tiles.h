#pragma once

#include "kit/mallette-kit.h"

/* A tile that pictures the aim of the deal number @look. */
void no_tricks_paint_tile (cairo_t *cr, guint look);
