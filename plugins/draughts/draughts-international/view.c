#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene,
                                &(const DraughtsLook){ .light = 0xf2dfb6, .dark = 0x8d5c38 });
}

MALLETTE_DEFINE_VIEW (MalletteInternationalDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE);
