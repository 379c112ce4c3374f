/* A palace court: marble and jade inlaid with flowers, between galleries of pink sandstone. */

#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"
#include "maharajah.h"

#define SANDSTONE 0xe39a78
#define MARBLE 0xf8efdc
#define JADE 0x4a968c
#define SHADE 0x6b2f2c
#define HIDE 0x9aa0ab
#define N_STOREYS 5
#define N_BAYS 6

/* clang-format off */
static const MalletteShape flower[] = {
  { "M0 0Q-18 -26 0 -50Q18 -26 0 0Q26 -18 50 0Q26 18 0 0Q18 26 0 50Q-18 26 0 0Q-26 18 -50 0Q-26 -18 0 0Z"
    "M14 -14Q15 -31 33 -33Q31 -15 14 -14ZM14 14Q15 31 33 33Q31 15 14 14Z"
    "M-14 14Q-15 31 -33 33Q-31 15 -14 14ZM-14 -14Q-15 -31 -33 -33Q-31 -15 -14 -14Z", MALLETTE_TINT, .opacity = 1 },
  { NULL },
};

/* A cusped arch, with a lamp and a pierced balcony. */
static const MalletteShape bay[] = {
  { "R-50 -50 100 100 0", SANDSTONE, SHADE, 1 },
  { "R-40 -36 80 78 0", 0, MARBLE, 1.6 },
  { "M-28 42V2Q-35 -8 -24 -12Q-26 -23 -13 -22Q-8 -24 0 -33Q8 -24 13 -22Q26 -23 24 -12Q35 -8 28 2V42Z", 0x9a4f46, MARBLE, 3 },
  { "O0 2 15", 0xffd98a, .opacity = 0.22 },
  { "M0 -31V-6", 0, MALLETTE_GOLD, 1.2 },
  { "M0 -8L6 -1Q6 8 0 11Q-6 8 -6 -1Z", 0xffd98a, SHADE, 1 },
  { "M-27 25L-18 41L-9 25L0 41L9 25L18 41L27 25M-27 41L-18 25L-9 41L0 25L9 41L18 25L27 41", 0, MARBLE, 1.8 },
  { "R-33 22 66 4 1R-33 40 66 4 1", MARBLE, SHADE, 0.8 },
  { "O-33 -29 3O33 -29 3", JADE, MARBLE, 1 },
  { "R-50 -44 100 5 0", SHADE, .opacity = 0.3 },
  { "M-50 -50H50L54 -43H-54Z", MARBLE, SHADE, 0.8 },
  { NULL },
};

static const MalletteShape dome[] = {
  { "M0 -74V-40", 0, MALLETTE_GOLD, 2.5 },
  { "M1 -74Q14 -76 28 -68Q14 -66 1 -61Z", 0xf59a2e },
  { "R-40 28 80 22 0", SANDSTONE, SHADE, 1 },
  { "M-31 50V40Q-25 31 -19 40V50ZM-6 50V40Q0 31 6 40V50ZM19 50V40Q25 31 31 40V50Z", SHADE },
  { "M-32 24C-58 -8 -18 -22 0 -44C18 -22 58 -8 32 24Z", MARBLE, SHADE, 1 },
  { "M0 -44C18 -22 58 -8 32 24H14C32 -2 12 -22 0 -44Z", SHADE, .opacity = 0.16 },
  { "M0 -42C-8 -22 -26 -4 -14 23M0 -42C8 -22 26 -4 14 23", 0, 0xcbb48c, 1 },
  { "M-13 -31Q-5 -37 0 -46Q5 -37 13 -31L6 -31L0 -25L-6 -31ZO0 -50 4.5", MALLETTE_GOLD, SHADE, 0.8 },
  { "M-36 22H36L48 30H-48Z", MALLETTE_GOLD, SHADE, 0.8 },
  { NULL },
};

static const MalletteShape elephant[] = {
  { "E-2 46 46 4", 0x100404, .opacity = 0.35 },
  { "M-43 2Q-50 12 -47 26", 0, 0x6f7580, 2.5 },
  { "R-26 18 13 27 3R2 18 13 27 3", 0x767c88, MALLETTE_INK, 1.2 },
  { "M-42 46V20C-50 -4 -36 -16 -14 -16H14L24 16V46H10V28Q-10 33 -28 27V46Z", HIDE, MALLETTE_INK, 1.2 },
  { "M-33 -13Q-16 -19 4 -16V16H-33Z", MALLETTE_CRIMSON, MALLETTE_GOLD, 3 },
  { "M-14 -8L-7 1L-14 10L-21 1ZO-30 20 2.2O-22 20 2.2O-14 20 2.2O-6 20 2.2O2 20 2.2", MALLETTE_GOLD },
  { "M-26 -20V-37M-3 -20V-37", 0, MALLETTE_GOLD, 2.2 },
  { "R-29 -26 29 10 2M-31 -36C-30 -46 -18 -45 -14.5 -53C-11 -45 1 -46 2 -36Z", MALLETTE_GOLD, SHADE, 1 },
  { "M10 -14C16 -26 38 -24 41 -6C43 6 40 18 43 26Q45 30 49 26L52 31C44 40 34 35 33 24C32 17 31 14 28 12C16 14 6 2 10 -14Z",
    HIDE, MALLETTE_INK, 1.2 },
  { "M19 -15C6 -22 -1 -8 4 4C8 15 19 12 21 2Q23 -8 19 -15Z", 0xb7a4ad, MALLETTE_INK, 1.2 },
  { "M22 -21Q38 -21 41 -5Q30 -9 22 -21Z", MALLETTE_CRIMSON, MALLETTE_GOLD, 1.8 },
  { "M27 8Q36 15 50 9Q40 22 25 13Z", MARBLE, MALLETTE_INK, 1 },
  { "O30 -3 1.8", MALLETTE_INK },
  { "R-42 38 14 3 1R10 38 14 3 1", MALLETTE_GOLD },
  { NULL },
};
/* clang-format on */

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
    mallette_draw_picture (cr, bay, MALLETTE_POINT (x, top + (i + 0.5) * size), size, 0);
  mallette_draw_picture (cr, dome, MALLETTE_POINT (x, top - size / 2), size, 0);
  mallette_draw_picture (cr, elephant, MALLETTE_POINT (x, base.y + base.height - 0.52 * size),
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
    mallette_draw_picture (
      cr, bay, MALLETTE_POINT (middle.x + (i - (N_BAYS - 1) / 2.0) * size, middle.y), size, 0);
  mallette_draw_picture (cr, elephant, MALLETTE_POINT (rect.x + 0.52 * size, middle.y), size, 0);
  mallette_draw_picture (cr, elephant, MALLETTE_POINT (rect.x + rect.width - 0.52 * size, middle.y),
                         -size, 0);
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
  .motif = flower,
  .engraved = TRUE,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessMaharajahView, maharajah_view, theme, .table_colour = 0x6e2233);
