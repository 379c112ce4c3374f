#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static const MalletteShape bricks[] = {
  { "R-48 -48 62 29 3R18 -15 30 30 3R-48 19 30 29 3", 0xc98d62, .opacity = 0.3 },
  { "R18 -48 30 29 3R-48 -15 30 30 3R-14 19 62 29 3", 0xc98d62, .opacity = 0.18 },
  { "R-14 -15 28 30 3", 0xc98d62, .opacity = 0.4 },
  { NULL },
};

static const DraughtsLook look = { .ornament = bricks, .light = 0xf0e2c8, .dark = 0x94705c };

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene, &look);
}

static void
draw (MalletteScene *scene)
{
  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s", _ ("Faites un pas en diagonale."));
}

MALLETTE_DEFINE_VIEW (MalletteWallsView,
                      draughts_view,
                      DRAUGHTS_RACKED_VIEW,
                      .buttonless = TRUE,
                      .draw_board = draw_board,
                      .draw = draw);
