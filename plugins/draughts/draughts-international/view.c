#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  static const DraughtsCabinet cabinet = {
    .light = 0xf2dfb6,
    .dark = 0x87552f,
    .moulding = MALLETTE_OAK,
    .lining = 0x1f5c45,
  };

  mallette_draughts_draw_cabinet (scene, &cabinet);
}

MALLETTE_DEFINE_VIEW (MalletteInternationalDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE,
                      .table_colour = MALLETTE_BLUE_FELT);
