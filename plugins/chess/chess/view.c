/* A club's board of maple and walnut, inlaid with brass, between two baize trays. */

#include "chess.h"
#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"

#define BRASS 0xe2bb6a
#define BAIZE 0x5f8f68

static void
draw_tray (cairo_t *cr, MalletteRect rect, MallettePoint end)
{
  double breadth = MIN (rect.width, rect.height), rim = breadth / 11;
  MalletteRect bed = mallette_rect_inset (rect, rim);

  mallette_draw_plank (cr, rect, 7, MALLETTE_WALNUT);
  mallette_draw_felt (cr, bed, 3, BAIZE);
  mallette_draw_recess (cr, bed, 3, 7);
  mallette_rounded (cr, mallette_rect_inset (bed, -0.8), 3.5);
  mallette_stroke (cr, BRASS, 0.75, 1);
  mallette_rounded (cr, mallette_rect_inset (bed, 0.8 * rim), 2);
  mallette_stroke (cr, BRASS, 0.35, 0.7);
  mallette_draw_art (cr, "chess/crown", end, 0.5 * breadth, BRASS);
}

static const ChessTheme theme = {
  .light = 0xf0d9b0,
  .dark = 0xb07c50,
  .trace = 0xf2d43d,
  .inlay = BRASS,
  .motif = "chess/lozenge",
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessView, chess_view, theme);
