#include "draughts/common/hops.h"
#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static const DraughtsLook look = {
  .light = 0xf3dca0,
  .dark = 0xb9783a,
  .marks_goals = TRUE,
  .trace = mallette_draughts_race_trace,
};

static void
draw_board (MalletteScene *scene)
{
  mallette_draughts_draw_board (scene, &look);
}

static void
draw (MalletteScene *scene)
{
  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s", _ ("Avancez un pion, d’un pas ou en sautant."));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0), "%s", _ ("Passer"));
}

MALLETTE_DEFINE_VIEW (MallettePyramidView,
                      draughts_view,
                      DRAUGHTS_BARE_VIEW,
                      .draw_board = draw_board,
                      .draw = draw);
