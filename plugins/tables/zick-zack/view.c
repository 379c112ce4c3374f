/* Zick-Zack's board is birch and cherry, crossed by its own zigzag. */

#include "kit/mallette-view.h"
#include "tables/common/view/scene.h"
#include "zick-zack.h"

static const TablesWoods woods = {
  .frame = 0x7c4026,
  .field = 0xdcbb82,
  .points = { 0x1f7478, 0xd3662b },
  .lining = 0x1f6468,
  .n_petals = 4,
  .petal = "zick-zack/petal",
  .wing = "zick-zack/wing",
};

TABLES_DEFINE_RACE_VIEW (MalletteZickZackView, zick_zack_view, MALLETTE_BLUE_FELT, woods);
