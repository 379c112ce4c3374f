/* An apiary: a board of wax and honey between two frames of comb. */

#include "beehive.h"
#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"

#define WAX 0xf6dc8e
#define HONEY 0xe9991c
#define EMPTY_CELL 0x94601c
#define CELLS_ACROSS 3.5
#define N_BEES 3

static void
draw_bee (cairo_t *cr, MallettePoint at, double size, double angle)
{
  mallette_draw_art_turned (cr, "chess-beehive/bee", at, size, angle, 0);
}

/* The cells fill in patches: empty, running with honey, or sealed. */
static void
draw_comb (cairo_t *cr, MalletteRect bed)
{
  double width = MIN (bed.width, bed.height) / CELLS_ACROSS, height = width * 2 / sqrt (3);

  cairo_save (cr);
  mallette_rounded (cr, bed, 2);
  cairo_clip (cr);
  for (int row = 0; (row - 1) * 0.75 * height < bed.height; row++) {
    for (int column = 0; (column - 1) * width < bed.width; column++) {
      MallettePoint at = { bed.x + (column + row % 2 / 2.0) * width, bed.y + row * 0.75 * height };
      double fullness = sin ((at.x + at.y) / 31) + 0.7 * mallette_jitter (row, column);

      mallette_draw_art (cr, "chess-beehive/cell", at, height,
                         fullness < -0.8  ? EMPTY_CELL
                         : fullness > 0.8 ? 0xf5c95a
                                          : mallette_shade (HONEY, 0.03 * round (4 * fullness)));
    }
  }
  cairo_restore (cr);
}

static void
draw_tray (cairo_t *cr, MalletteRect rect, MallettePoint end)
{
  /* From the end to the middle, and beyond: the middle is kept for the piece in hand. */
  static const double stations[N_BEES] = { 0.02, 0.5, 1.72 };
  double breadth = MIN (rect.width, rect.height);
  MalletteRect bed = mallette_rect_inset (rect, breadth / 10);
  MallettePoint middle = mallette_rect_centre (rect);

  mallette_draw_plank (cr, rect, 3, MALLETTE_OAK);
  draw_comb (cr, bed);
  mallette_draw_recess (cr, bed, 2, 5);

  for (int i = 0; i < N_BEES; i++) {
    double aside = 0.12 * breadth * mallette_jitter (i, 1);

    draw_bee (cr,
              MALLETTE_POINT (mallette_lerp (end.x, middle.x, stations[i]) + aside,
                              mallette_lerp (end.y, middle.y, stations[i]) + aside),
              (0.66 - 0.05 * i) * breadth, G_PI * mallette_jitter (i, (guint) (end.x + end.y)));
  }
}

static const ChessTheme theme = {
  .light = 0xf8edcf,
  .dark = 0xc98d34,
  .trace = 0x7fc24a,
  .inlay = WAX,
  .motif = "chess-beehive/hexagon",
  .engraved = TRUE,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessBeehiveView, beehive_view, theme, .table_colour = 0x4a6a34);
