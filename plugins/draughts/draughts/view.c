#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene, &(const DraughtsLook){ 0 });
}

MALLETTE_DEFINE_VIEW (MalletteDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board);
