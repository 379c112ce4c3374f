#include "mallette-ink.h"

static gboolean
is_blank (const guint8 *pixels, int width)
{
  static const guint32 nothing[MALLETTE_MAX_SQUARE_SIDE];

  return memcmp (pixels, nothing, 4 * width) == 0;
}

static void
trim (cairo_surface_t *ink, cairo_rectangle_int_t *area)
{
  const guint8 *column = mallette_image_get_pixel (ink, area->x, 0);
  gsize stride = cairo_image_surface_get_stride (ink);

  for (; area->height > 0 && is_blank (column + area->y * stride, area->width); area->y++)
    area->height--;
  while (area->height > 0 && is_blank (column + (area->y + area->height - 1) * stride, area->width))
    area->height--;
}

void
mallette_ink_lift (cairo_surface_t *ink,
                   int side,
                   MalletteRect rect,
                   MalletteLiftFunc func,
                   gpointer data)
{
  int width = cairo_image_surface_get_width (ink), height = cairo_image_surface_get_height (ink);
  int left = (int) CLAMP (rect.x, 0, width) / side * side;
  int top = (int) CLAMP (rect.y, 0, height) / side * side;

  cairo_surface_flush (ink);
  for (int y = top; y < height && y <= rect.y + rect.height; y += side) {
    for (int x = left; x < width && x <= rect.x + rect.width; x += side) {
      cairo_rectangle_int_t area = { x, y, MIN (side, width - x), MIN (side, height - y) };

      trim (ink, &area);
      func (y / side * ((width + side - 1) / side) + x / side, &area, data);
      for (int row = area.y; row < area.y + area.height; row++)
        memset (mallette_image_get_pixel (ink, x, row), 0, 4 * area.width);
    }
  }
  cairo_surface_mark_dirty (ink);
}
