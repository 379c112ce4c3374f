#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  static const DraughtsCabinet cabinet = {
    .light = 0xf3dcb0,
    .dark = 0xb2433a,
    .moulding = DRAUGHTS_EBONY,
    .lining = 0x9a3a34,
  };

  mallette_draughts_draw_cabinet (scene, &cabinet);
}

MALLETTE_DEFINE_VIEW (MalletteGiveawayDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE,
                      .table_colour = 0x4a3d78);
