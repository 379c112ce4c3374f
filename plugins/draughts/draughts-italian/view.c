#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene,
                                &(const DraughtsLook){ .light = 0xf1e3c2, .dark = 0x5b7f9e });
}

MALLETTE_DEFINE_VIEW (MalletteItalianDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE);
