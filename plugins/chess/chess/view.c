#include "chess.h"
#include "chess/common/drawing.h"
#include "kit/mallette-view.h"

static const MalletteShape crown[] = {
  { "M-34 22L-44 -22L-20 -2L0 -34L20 -2L44 -22L34 22ZR-34 28 68 9 3O0 -37 6O-44 -25 5O44 -25 5",
    MALLETTE_TINT },
  { NULL },
};

static void
draw_board (MalletteScene *scene)
{
  mallette_chess_draw_board (scene, &(ChessTheme){ 0xf0d9b0, 0xb07c50, 0x6f8f6a, crown });
}

MALLETTE_DEFINE_VIEW (MalletteChessView, chess_view, CHESS_SHARED_VIEW, .draw_board = draw_board);
