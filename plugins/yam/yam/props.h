/* What lies round the pad: the round dice track, its ledge, and the pencil. */

#pragma once

#include "kit/mallette-kit.h"

/* For draw_board(). */
void yam_draw_track (cairo_t *cr, MalletteRect rect);
/* Rays of gold from the middle of @rect, which open as @growth goes from 0 to 1. */
void yam_draw_glory (cairo_t *cr, MalletteRect rect, double growth);
/* With no @angle it points down. */
void yam_draw_pencil (cairo_t *cr, MallettePoint tip, double length, double angle);
