/* Fixed pictures, which are SVG files in a GResource.
 *
 * The picture "nim/match" is the resource /io/github/mallette/Mallette/art/nim/match.svg, whichever
 * module holds it. The middle of its viewBox goes to @centre, and 100 of its units make @size.
 *
 * Magenta stands for the @tint: every colour written #rrggbb whose red and blue are equal, and
 * above its green, becomes the same shade of the tint. So #ff00ff is the tint itself, #800080 is
 * halfway to black and #ff80ff halfway to white. A @tint of 0 leaves the colours as they are.
 */

#pragma once

#include "mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

/* A negative @size mirrors the picture left to right. */
void
mallette_draw_art (cairo_t *cr, const char *name, MallettePoint centre, double size, guint32 tint);
void mallette_draw_art_turned (cairo_t *cr,
                               const char *name,
                               MallettePoint centre,
                               double size,
                               double angle,
                               guint32 tint);
/* Stretches 100 units over each side of @rect. */
void mallette_draw_art_over (cairo_t *cr, const char *name, MalletteRect rect, guint32 tint);

MALLETTE_END_EXPORTS
