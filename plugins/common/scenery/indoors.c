/* Floors, wallpaper and bunting. */

#include "scenery.h"

void
mallette_scenery_draw_boards (cairo_t *cr, MalletteRect rect, double breadth, guint32 colour)
{
  int count = MAX (lround (rect.height / breadth), 1);

  for (int i = 0; i < count; i++) {
    MalletteRect board = mallette_rect_cell (rect, 1, count, 0, i);

    mallette_draw_wood (cr, board, 0, mallette_shade (colour, 0.07 * mallette_jitter (i, 7)));
    cairo_rectangle (cr, board.x, board.y, board.width, 1.5);
    mallette_fill (cr, 0, 0.4);
    cairo_rectangle (cr, board.x, board.y + 1.5, board.width, 1);
    mallette_fill (cr, 0xffffff, 0.14);
  }
}

void
mallette_scenery_draw_stripes (cairo_t *cr,
                               MalletteRect rect,
                               double breadth,
                               guint32 colour,
                               double opacity)
{
  for (int i = 0; i * breadth < rect.width; i += 2)
    cairo_rectangle (cr, rect.x + i * breadth, rect.y, MIN (breadth, rect.width - i * breadth),
                     rect.height);
  mallette_fill (cr, colour, opacity);
}

void
mallette_scenery_draw_bunting (cairo_t *cr, MalletteRect rect, int count)
{
  static const guint32 colours[] = { 0xe8483f, 0xffd257, 0x3f9fe0, 0xffffff, 0x4fba68 };

  for (int i = 0; i < count; i++) {
    double along = (i + 0.5) / count;

    mallette_draw_art_turned (
      cr, "scenery/pennant", mallette_rect_at (rect, along, 4 * along * (1 - along)),
      0.82 * rect.width / count, atan (4 * (1 - 2 * along) * rect.height / rect.width),
      colours[i % G_N_ELEMENTS (colours)]);
  }

  cairo_move_to (cr, rect.x, rect.y);
  cairo_rel_curve_to (cr, rect.width / 3, 4 * rect.height / 3, 2 * rect.width / 3,
                      4 * rect.height / 3, rect.width, 0);
  mallette_stroke (cr, MALLETTE_CREAM, 0.9, 1.3);
}
