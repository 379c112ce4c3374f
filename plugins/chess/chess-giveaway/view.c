#include "chess/common/drawing.h"
#include "giveaway.h"
#include "kit/mallette-view.h"

static const MalletteShape mask[] = {
  { "M0 -12C14 -26 40 -26 50 -14C50 10 36 22 22 20C12 19 8 9 0 9C-8 9 -12 19 -22 20C-36 22 -50 10 "
    "-50 -14C-40 -26 -14 -26 0 -12Z",
    MALLETTE_TINT },
  { "M11 0Q22 -14 38 -6Q30 10 11 0ZM-11 0Q-22 -14 -38 -6Q-30 10 -11 0Z", MALLETTE_INK,
    .opacity = 0.6 },
  { NULL },
};

static void
draw_board (MalletteScene *scene)
{
  mallette_chess_draw_board (scene, &(ChessTheme){ 0xe3e6e4, 0x7f98ad, 0x6c7f96, mask });
}

MALLETTE_DEFINE_VIEW (MalletteChessGiveawayView,
                      giveaway_view,
                      CHESS_SHARED_VIEW,
                      .draw_board = draw_board,
                      .table_colour = 0x2b3f5c);
