#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static const DraughtsLook look = { .light = 0xe6dcc8, .dark = 0x857c74 };

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene, &look);
}

static void
draw (MalletteScene *scene)
{
  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s",
                         _ ("Déplacez un pion d’une case, dans n’importe quelle diagonale."));
}

MALLETTE_DEFINE_VIEW (MalletteWallsView,
                      draughts_view,
                      DRAUGHTS_RACKED_VIEW,
                      .buttonless = TRUE,
                      .draw_board = draw_board,
                      .draw = draw);
