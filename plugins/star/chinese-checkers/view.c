#include "chinese-checkers.h"
#include "kit/mallette-view.h"
#include "star/common/board.h"

static const MalletteStarStyle style = { 0x8f1d22, "chinese-checkers/lantern", 0xf0d5a2,
                                         .trace = chinese_checkers_trace };

static void
draw_board (MalletteScene *scene)
{
  mallette_star_draw_board (scene, &style);
}

static void
draw (MalletteScene *scene)
{
  mallette_star_draw (scene, &style);
  mallette_star_prompt (scene);
}

MALLETTE_DEFINE_VIEW (MalletteChineseCheckersView,
                      chinese_checkers_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .table_colour = 0x4a2e1e,
                      MALLETTE_STAR_TABLE);
