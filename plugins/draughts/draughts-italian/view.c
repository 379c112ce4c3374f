#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  static const DraughtsCabinet cabinet = {
    .light = 0xf4efe4,
    .dark = 0x4f8088,
    .moulding = 0x7c4a28,
    .lining = 0x2a5560,
    .marble = TRUE,
  };

  mallette_draughts_draw_cabinet (scene, &cabinet);
}

MALLETTE_DEFINE_VIEW (MalletteItalianDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE,
                      .table_colour = 0x9c5a3a);
