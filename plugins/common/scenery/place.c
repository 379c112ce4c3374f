/* Pictures set down many at a time. */

#include "scenery.h"

MallettePoint
mallette_scenery_spread (MalletteRect rect, int index, int count, guint seed)
{
  return mallette_rect_at (rect, (index + 0.5 + 0.4 * mallette_jitter (index, seed)) / count,
                           0.5 + 0.5 * mallette_jitter (seed + 1, index));
}

void
mallette_scenery_scatter (cairo_t *cr,
                          const char *picture,
                          MalletteRect rect,
                          int count,
                          double size,
                          guint32 tint)
{
  /* Five shades are enough, and the picture is read once for each. */
  for (int i = 0; i < count; i++)
    mallette_draw_art (cr, picture, mallette_scenery_spread (rect, i, count, tint + count),
                       (i % 2 ? -size : size) * (1 + 0.25 * mallette_jitter (i, count)),
                       mallette_shade (tint, 0.05 * round (2 * mallette_jitter (count, i))));
}

void
mallette_scenery_draw_pattern (cairo_t *cr,
                               const char *picture,
                               MalletteRect area,
                               double pitch,
                               double disorder)
{
  for (int row = 0; row * pitch / 2 < area.height + pitch / 2; row++) {
    for (int column = 0; column * pitch < area.width + pitch / 2; column++) {
      double across = column + row % 2 / 2.0 +
                      0.06 * disorder * mallette_jitter (row, column + 100);
      double down = row / 2.0 + 0.06 * disorder * mallette_jitter (row + 100, column);

      mallette_draw_art_turned (cr, picture,
                                MALLETTE_POINT (area.x + across * pitch, area.y + down * pitch),
                                100, disorder * mallette_jitter (row, column), 0);
    }
  }
}

void
mallette_scenery_draw_things (cairo_t *cr,
                              const MalletteSceneryThing *things,
                              MallettePoint origin,
                              double scale)
{
  for (const MalletteSceneryThing *thing = things; thing->picture; thing++)
    mallette_draw_art (
      cr, thing->picture,
      MALLETTE_POINT (origin.x + scale * thing->at.x, origin.y + scale * thing->at.y),
      scale * thing->size, thing->tint);
}
