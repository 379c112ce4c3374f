/* An apiary: a board of wax and honey between two frames of comb. */

#include "beehive.h"
#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"

#define WAX 0xf6dc8e
#define HONEY 0xe9991c
#define EMPTY_CELL 0x94601c
#define CELLS_ACROSS 3.5
#define N_BEES 3

/* clang-format off */
static const MalletteShape hexagon[] = {
  { "M0 -50L43 -25V25L0 50L-43 25V-25Z", MALLETTE_TINT, .opacity = 1 },
  { NULL },
};

static const MalletteShape cell[] = {
  { "M0 -50L43.3 -25V25L0 50L-43.3 25V-25Z", MALLETTE_TINT, WAX, 11 },
  { "M-36 20V-21L0 -42L36 -21V-11L0 -30L-28 -14V25Z", 0x4a2604, .opacity = 0.22 },
  { "M24 2Q22 20 4 27", 0, 0xffffff, 7, 0.4 },
  { NULL },
};

/* From above, facing up. */
static const MalletteShape bee[] = {
  { "E6 12 22 40", 0x2a1602, .opacity = 0.3 },
  { "M-10 -14L-25 -24L-28 -33M10 -14L25 -24L28 -33M-12 4L-27 20L-27 32M12 4L27 20L27 32"
    "M-4 -34Q-6 -46 -15 -48M4 -34Q6 -46 15 -48", 0, MALLETTE_INK, 3 },
  { "M0 -6C24 -4 22 32 0 46C-22 32 -24 -4 0 -6Z", 0xffcb2e, MALLETTE_INK, 2.5 },
  { "M-16 7Q0 13 16 7L17 15Q0 21 -17 15ZM-15 24Q0 30 15 24L11 33Q0 37 -11 33Z", MALLETTE_INK },
  { "E0 -30 11 9", MALLETTE_INK },
  { "O0 -12 13.5", 0x9c6420, MALLETTE_INK, 2.5 },
  { "M7 -14C26 -20 50 -2 45 12C38 22 16 6 7 -14ZM-7 -14C-26 -20 -50 -2 -45 12C-38 22 -16 6 -7 -14Z",
    0xf2f8ff, MALLETTE_INK, 2, 0.8 },
  { NULL },
};
/* clang-format on */

static void
draw_bee (cairo_t *cr, MallettePoint at, double size, double angle)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  mallette_draw_picture (cr, bee, MALLETTE_POINT (0, 0), size, 0);
  cairo_restore (cr);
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

      mallette_draw_picture (cr, cell, at, height,
                             fullness < -0.8  ? EMPTY_CELL
                             : fullness > 0.8 ? 0xf5c95a
                                              : mallette_shade (HONEY, 0.12 * fullness));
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
  .motif = hexagon,
  .engraved = TRUE,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessBeehiveView, beehive_view, theme, .table_colour = 0x4a6a34);
