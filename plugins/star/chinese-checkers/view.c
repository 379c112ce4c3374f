#include "chinese-checkers.h"
#include "kit/mallette-view.h"
#include "star/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape lantern[] = {
  { "M0 -50V-30M0 26V38M-5 50L0 36L5 50M0 36V51", 0, MALLETTE_GOLD, 3 },
  { "E0 -4 36 28", MALLETTE_TINT, MALLETTE_TINT_DARK },
  { "E0 -4 22 28 E0 -4 8 28", 0, MALLETTE_TINT_DARK, 2, 0.7 },
  { "R-15 -37 30 9 3 R-15 20 30 9 3", MALLETTE_GOLD, LINE, 1.5 },
  { NULL },
};
/* clang-format on */

static const MalletteStarStyle style = { 0x8f1d22, lantern, 0xf0d5a2,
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
