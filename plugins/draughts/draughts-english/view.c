#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  static const DraughtsCabinet cabinet = {
    .light = 0xf0e2b4,
    .dark = 0x437f57,
    .moulding = 0x6e2f1e,
    .lining = 0x2c5c3e,
  };

  mallette_draughts_draw_cabinet (scene, &cabinet);
}

MALLETTE_DEFINE_VIEW (MalletteEnglishDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE,
                      .table_colour = MALLETTE_RED_FELT);
