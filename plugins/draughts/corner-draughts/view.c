#include "draughts/common/hops.h"
#include "draughts/common/table.h"
#include "kit/mallette-view.h"

static const DraughtsLook look = {
  .on_corner = TRUE,
  .marks_goals = TRUE,
  .piece_size = 0.98,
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
  mallette_scene_prompt (scene, "%s", _ ("Avancez un pion, ou décalez-le de côté."));
  mallette_scene_button (scene, DRAUGHTS_WORD (DRAUGHTS_PASS, 0), "%s", _ ("Passer"));
}

MALLETTE_DEFINE_VIEW (MalletteCornerDraughtsView,
                      draughts_view,
                      DRAUGHTS_BARE_VIEW,
                      .draw_board = draw_board,
                      .draw = draw);
