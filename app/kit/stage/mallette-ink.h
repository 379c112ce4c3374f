/* Ink is all that a view paints besides its sprites. It goes on a clear surface, from which it is
 * lifted square by square, so that the squares that have not changed need not be sent again. */

#pragma once

#include "kit/mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_SQUARE_SIDE 128

/* @area is the rows of the square that hold ink, and has no height if there are none. Squares are
 * numbered row by row. */
typedef void (*MalletteLiftFunc) (int square, const cairo_rectangle_int_t *area, gpointer data);

/* Calls @func on each square of @side pixels that @rect touches, and then wipes it. */
void mallette_ink_lift (cairo_surface_t *ink,
                        int side,
                        MalletteRect rect,
                        MalletteLiftFunc func,
                        gpointer data);

static inline guint8 *
mallette_image_get_pixel (cairo_surface_t *image, int x, int y)
{
  return cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image) +
         4 * x;
}

MALLETTE_END_EXPORTS
