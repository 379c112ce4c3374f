/* The thieves' den: a moonlit board, and two iron-bound chests for the loot. */

#include "chess/common/view/drawing.h"
#include "giveaway.h"
#include "kit/mallette-view.h"

#define SILVER 0xcfd8e2
#define PEWTER 0x93a0b0
#define IRON 0x454c57
#define PINE 0xc79a62
#define N_PLANKS 3
#define N_BANDS 4
#define N_COINS 9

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

    mallette_draw_art (cr, "chess-giveaway/coin",
                       MALLETTE_POINT (mallette_lerp (end.x, middle.x, along) + upright * aside,
                                       mallette_lerp (end.y, middle.y, along) + !upright * aside),
                       0.2 * breadth, MALLETTE_GOLD);
  }
  mallette_draw_art (cr, "chess-giveaway/sack", end, 0.82 * breadth, 0);
}

static const ChessTheme theme = {
  .light = 0xdfe4e8,
  .dark = 0x7590aa,
  .trace = 0xffdf5e,
  .inlay = PEWTER,
  .motif = "chess-giveaway/crescent",
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessGiveawayView, giveaway_view, theme, .table_colour = 0x243654);
