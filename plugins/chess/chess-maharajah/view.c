#include "chess/common/drawing.h"
#include "kit/mallette-view.h"
#include "maharajah.h"

static const MalletteShape lotus[] = {
  { "M0 26C-18 12 -16 -16 0 -34C16 -16 18 12 0 26Z"
    "M-7 27C-28 22 -36 0 -34 -20Q-24 -16 -18 -9Q-21 12 -7 27ZM7 27C28 22 36 0 34 -20Q24 -16 18 "
    "-9Q21 12 7 27Z"
    "M-12 31Q-42 34 -50 6L-37 5Q-31 25 -12 31ZM12 31Q42 34 50 6L37 5Q31 25 12 31Z",
    MALLETTE_TINT },
  { NULL },
};

static void
draw_board (MalletteScene *scene)
{
  mallette_chess_draw_board (scene, &(ChessTheme){ 0xf4e9d0, 0x4f9a90, 0x9c4048, lotus });
}

MALLETTE_DEFINE_VIEW (MalletteChessMaharajahView,
                      maharajah_view,
                      CHESS_SHARED_VIEW,
                      .draw_board = draw_board,
                      .table_colour = 0x6e2233);
