/* A seat's portrait as it is drawn: in a ring of its colour, with its mark, and with stars for the
 * level of the computer. */

#pragma once

#include "core/mallette-portrait.h"
#include "kit/mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_LIKENESS(colour, portrait, stars)                                                 \
  ((guint) ((colour) | (portrait) << 4 | (stars) << 12))
#define MALLETTE_LIKENESS_UNMARKED (1u << 15)

/* A MallettePaintFunc, which stays inside its unit square. With no portrait it paints the badge. */
void mallette_paint_likeness (cairo_t *cr, guint likeness);

MALLETTE_END_EXPORTS
