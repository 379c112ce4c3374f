#include "beehive.h"
#include "chess/common/drawing.h"
#include "kit/mallette-view.h"

static const MalletteShape bee[] = {
  { "M-2 -10C-30 -20 -30 -46 -12 -42C-2 -38 0 -22 -2 -10ZM2 -10C2 -34 22 -48 28 -34C30 -22 16 -14 "
    "2 -10Z",
    0xfdf6e3, MALLETTE_INK, 3 },
  { "M34 6L47 12L34 17ZO-33 8 12", MALLETTE_INK },
  { "E4 11 32 22", MALLETTE_GOLD, MALLETTE_INK, 3 },
  { "M-8 -6Q-2 11 -8 28M8 -7Q14 11 8 29M23 -2Q27 11 23 24", 0, MALLETTE_INK, 7 },
  { "M-37 -2Q-38 -14 -46 -17", 0, MALLETTE_INK, 3 },
  { NULL },
};

static void
draw_board (MalletteScene *scene)
{
  mallette_chess_draw_board (scene, &(ChessTheme){ 0xf7ebcd, 0xbd8230, 0x96733a, bee });
}

MALLETTE_DEFINE_VIEW (MalletteChessBeehiveView,
                      beehive_view,
                      CHESS_SHARED_VIEW,
                      .draw_board = draw_board,
                      .table = MALLETTE_TABLE_WOOD);
