#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene,
                                &(const DraughtsLook){ .light = 0xf1dcb4, .dark = 0xa8514a });
}

MALLETTE_DEFINE_VIEW (MalletteGiveawayDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE);
