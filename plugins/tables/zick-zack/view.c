/* Zick-Zack's board is birch and cherry, crossed by its own zigzag. */

#include "kit/mallette-view.h"
#include "tables/common/view/scene.h"
#include "zick-zack.h"

static const MalletteShape petal[] = {
  { "M0 0V-54L27 -27Z", 0x1f7478, 0x33200f, 1.2 },
  { "M0 0V-54L-27 -27Z", 0xd3662b, 0x33200f, 1.2 },
  { "M0 0V-20L10 -10Z", 0xf6e9c8, 0x33200f, 1 },
  { NULL },
};

static const MalletteShape wing[] = {
  { "M58 -8L78 -28L98 -8L118 -28L138 -8L158 -28L178 -8L198 -28V-12L178 8L158 -12L138 8L118 -12L98 "
    "8L78 -12L58 8Z",
    0x1f7478, 0x33200f, 1.2 },
  { "M58 14L78 -6L98 14L118 -6L138 14L158 -6L178 14L198 -6V10L178 30L158 10L138 30L118 10L98 30L78 "
    "10L58 30Z",
    0xd3662b, 0x33200f, 1.2 },
  { NULL },
};

static const TablesWoods woods = {
  .frame = 0x7c4026,
  .field = 0xdcbb82,
  .points = { 0x1f7478, 0xd3662b },
  .lining = 0x1f6468,
  .n_petals = 4,
  .petal = petal,
  .wing = wing,
};

TABLES_DEFINE_RACE_VIEW (MalletteZickZackView, zick_zack_view, MALLETTE_BLUE_FELT, woods);
