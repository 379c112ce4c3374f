/* A club's board of maple and walnut, inlaid with brass, between two baize trays. */

#include "chess.h"
#include "chess/common/view/drawing.h"
#include "kit/mallette-view.h"

#define BRASS 0xe2bb6a
#define BAIZE 0x5f8f68

/* clang-format off */
static const MalletteShape lozenge[] = {
  { "M0 -38Q8 -8 56 0Q8 8 0 38Q-8 8 -56 0Q-8 -8 0 -38Z", MALLETTE_TINT },
  { NULL },
};

static const MalletteShape crown[] = {
  { "M-34 22L-44 -22L-20 -2L0 -34L20 -2L44 -22L34 22Z", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "R-35 26 70 11 4O0 -38 7O-44 -26 6O44 -26 6", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "M0 -2L6 8L0 17L-6 8ZO-20 11 3.5O20 11 3.5", MALLETTE_TINT_DARK },
  { NULL },
};
/* clang-format on */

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
  mallette_draw_picture (cr, crown, end, 0.5 * breadth, BRASS);
}

static const ChessTheme theme = {
  .light = 0xf0d9b0,
  .dark = 0xb07c50,
  .trace = 0xf2d43d,
  .inlay = BRASS,
  .motif = lozenge,
  .draw_tray = draw_tray,
};

CHESS_DEFINE_VIEW (MalletteChessView, chess_view, theme);
