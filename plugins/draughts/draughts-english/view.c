#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene,
                                &(const DraughtsLook){ .light = 0xefe2b8, .dark = 0x4f8461 });
}

MALLETTE_DEFINE_VIEW (MalletteEnglishDraughtsView,
                      draughts_view,
                      DRAUGHTS_CLASSIC_VIEW,
                      .draw_board = draw_board,
                      .buttonless = TRUE);
