/* The thieves' den: a moonlit board, and two iron-bound chests for the loot. */

#include "chess/common/view/drawing.h"
#include "giveaway.h"
#include "kit/mallette-view.h"

#define SILVER 0xcfd8e2
#define PEWTER 0x93a0b0
#define IRON 0x454c57
#define PINE 0xc79a62
#define BURLAP 0xcdb183
#define N_PLANKS 3
#define N_BANDS 4
#define N_COINS 9

/* clang-format off */
static const MalletteShape crescent[] = {
  { "M14 -44C-50 -44 -56 44 8 46Q32 46 44 28C-4 36 -22 -18 14 -44Z", MALLETTE_TINT },
  { NULL },
};

static const MalletteShape coin[] = {
  { "E3 12 46 36", 0x2a1a08, .opacity = 0.35 },
  { "E0 6 46 36", MALLETTE_TINT_DARK },
  { "E0 -2 46 36", MALLETTE_TINT, MALLETTE_TINT_DARK, 4 },
  { "E0 -2 29 21", 0, MALLETTE_TINT_LIGHT, 6 },
  { NULL },
};

/* A masked sack, out of which a stolen king's cross sticks. */
static const MalletteShape sack[] = {
  { "E3 44 42 7", 0x100a04, .opacity = 0.35 },
  { "M5 -30L9 -43L3 -45L5 -51L11 -49L13 -55L19 -53L17 -47L23 -45L21 -39L15 -41L12 -28Z", MALLETTE_CREAM, MALLETTE_INK },
  { "M-10 -20L-25 -37Q-16 -42 -9 -35Q-2 -42 6 -34Q16 -39 24 -33L10 -20Z", BURLAP, MALLETTE_INK },
  { "M-10 -21C-34 -10 -46 16 -39 34C-34 48 34 48 39 34C46 16 34 -10 10 -21Z", BURLAP, MALLETTE_INK },
  { "M16 -16C38 0 44 22 37 35C33 43 14 45 0 44C26 38 34 14 16 -16Z", 0x5a3c18, .opacity = 0.25 },
  { "R-14 -25 28 7 3.5", MALLETTE_CRIMSON, MALLETTE_INK },
  { "M0 4C10 -6 30 -6 38 2C38 18 26 25 16 23C9 22 6 16 0 16C-6 16 -9 22 -16 23C-26 25 -38 18 -38 2C-30 -6 -10 -6 0 4Z", 0x23252e },
  { "M8 11Q16 1 28 6Q22 18 8 11ZM-8 11Q-16 1 -28 6Q-22 18 -8 11Z", 0xffffff, .opacity = 1 },
  { "O21 8.5 3O-15 9.5 3", MALLETTE_INK },
  { "M-9 31Q2 37 13 29", 0, MALLETTE_INK, 2.5 },
  { NULL },
};
/* clang-format on */

/* The part of @rect from the share @start to the share @end of its length. */
static MalletteRect
cut_across (MalletteRect rect, double start, double end)
{
  if (rect.height > rect.width)
    return MALLETTE_RECT (rect.x, rect.y + start * rect.height, rect.width,
                          (end - start) * rect.height);

  return MALLETTE_RECT (rect.x + start * rect.width, rect.y, (end - start) * rect.width,
                        rect.height);
}

static void
draw_band (cairo_t *cr, MalletteRect band, double rim)
{
  mallette_rounded (cr, band, 1.5);
  mallette_fill_lit (cr, IRON);
  mallette_stroke (cr, MALLETTE_INK, 0.8, 0.7);

  for (int corner = 0; corner < 4; corner++) {
    MallettePoint rivet = mallette_rect_at (mallette_rect_inset (band, 0.55 * rim), corner & 1,
                                            corner >> 1);

    mallette_set_sphere (cr, rivet, rim / 4, SILVER);
    mallette_circle (cr, rivet, rim / 4);
    cairo_fill (cr);
  }
}

static void
draw_tray (cairo_t *cr, MalletteRect rect, MallettePoint end)
{
  gboolean upright = rect.height > rect.width;
  double breadth = MIN (rect.width, rect.height), rim = breadth / 9;
  MalletteRect bed = mallette_rect_inset (rect, rim);
  MallettePoint middle = mallette_rect_centre (rect);

  mallette_draw_plank (cr, rect, 3, MALLETTE_WALNUT);
  for (int i = 0; i < N_BANDS; i++) {
    double start = 0.95 * i / (N_BANDS - 1);

    draw_band (cr, cut_across (rect, start, start + 0.05), rim);
  }
  for (int i = 0; i < N_PLANKS; i++) {
    MalletteRect plank = upright ? mallette_rect_cell (bed, N_PLANKS, 1, i, 0)
                                 : mallette_rect_cell (bed, 1, N_PLANKS, 0, i);

    mallette_draw_wood (cr, plank, 0, mallette_shade (PINE, 0.08 * mallette_jitter (i, 3)));
    mallette_rounded (cr, plank, 0);
    mallette_stroke (cr, MALLETTE_WALNUT, 0.5, 0.8);
  }
  mallette_draw_recess (cr, bed, 0, 9);

  for (int i = 0; i < N_COINS; i++) {
    double along = 0.1 + 0.025 * i + 0.0015 * i * i;
    double aside = 0.27 * breadth * mallette_jitter (i, 5);

    mallette_draw_picture (
      cr, coin,
      MALLETTE_POINT (mallette_lerp (end.x, middle.x, along) + upright * aside,
                      mallette_lerp (end.y, middle.y, along) + !upright * aside),
      0.2 * breadth, MALLETTE_GOLD);
  }
  mallette_draw_picture (cr, sack, end, 0.82 * breadth, 0);
}

static const ChessTheme theme = {
  .light = 0xdfe4e8,
  .dark = 0x7590aa,
  .trace = 0xffdf5e,
  .inlay = PEWTER,
  .motif = crescent,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessGiveawayView, giveaway_view, theme, .table_colour = 0x243654);
