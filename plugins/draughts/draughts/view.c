#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  static const DraughtsCabinet cabinet = {
    .light = 0xf2d9a6,
    .dark = 0xa5622f,
    .moulding = MALLETTE_CHERRY,
    .lining = 0x7a2430,
  };

  mallette_draughts_draw_cabinet (scene, &cabinet);
}

MALLETTE_DEFINE_VIEW (MalletteDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board);
