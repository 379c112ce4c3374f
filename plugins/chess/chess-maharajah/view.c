/* A palace court: marble and jade inlaid with flowers, between galleries of pink sandstone. */

#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"
#include "maharajah.h"

#define JADE 0x4a968c
#define SHADE 0x6b2f2c
#define N_STOREYS 5
#define N_BAYS 6

/* A tower under its dome, and at its foot an elephant that faces the board. */
static void
draw_tower (cairo_t *cr, MalletteRect rect)
{
  double size = 0.95 * rect.width, x = mallette_rect_centre (rect).x;
  double top = rect.y + 1.25 * size, foot = top + N_STOREYS * size;
  MalletteRect base = { x - size / 2, foot, size, rect.y + rect.height - foot };

  mallette_draw_shadow (cr, MALLETTE_RECT (base.x, top, size, base.y + base.height - top), 0, 7);
  mallette_rounded (cr, base, 0);
  mallette_fill_lit (cr, 0xf3d3a6);
  mallette_stroke (cr, SHADE, 1, 0.7);
  for (int i = N_STOREYS - 1; i >= 0; i--)
    mallette_draw_art (cr, "chess-maharajah/bay", MALLETTE_POINT (x, top + (i + 0.5) * size), size,
                       0);
  mallette_draw_art (cr, "chess-maharajah/dome", MALLETTE_POINT (x, top - size / 2), size, 0);
  mallette_draw_art (cr, "chess-maharajah/elephant",
                     MALLETTE_POINT (x, base.y + base.height - 0.52 * size),
                     (x < rect.height / 2 ? 0.98 : -0.98) * size, 0);
}

/* A row of arches between two elephants. */
static void
draw_gallery (cairo_t *cr, MalletteRect rect)
{
  double size = 0.92 * rect.height;
  MallettePoint middle = mallette_rect_centre (rect);

  mallette_draw_shadow (cr, mallette_rect_around (middle, N_BAYS * size, size), 0, 5);
  for (int i = 0; i < N_BAYS; i++)
    mallette_draw_art (cr, "chess-maharajah/bay",
                       MALLETTE_POINT (middle.x + (i - (N_BAYS - 1) / 2.0) * size, middle.y), size,
                       0);
  mallette_draw_art (cr, "chess-maharajah/elephant",
                     MALLETTE_POINT (rect.x + 0.52 * size, middle.y), size, 0);
  mallette_draw_art (cr, "chess-maharajah/elephant",
                     MALLETTE_POINT (rect.x + rect.width - 0.52 * size, middle.y), -size, 0);
}

static void
draw_tray (cairo_t *cr, MalletteRect rect, MallettePoint end)
{
  if (rect.height > rect.width)
    draw_tower (cr, rect);
  else
    draw_gallery (cr, rect);
}

static const ChessTheme theme = {
  .light = 0xf4e9d0,
  .dark = JADE,
  .trace = 0xffd966,
  .inlay = MALLETTE_GOLD,
  .motif = "chess-maharajah/flower",
  .engraved = TRUE,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessMaharajahView, maharajah_view, theme, .table_colour = 0x6e2233);
