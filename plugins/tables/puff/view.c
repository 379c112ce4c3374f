/* Puff's board is a tavern's: oak, with a Gothic rose among vine leaves. */

#include "kit/mallette-view.h"
#include "puff.h"
#include "tables/common/view/scene.h"

static const TablesWoods woods = {
  .frame = 0x6b4226,
  .field = 0xd3a868,
  .points = { 0x2b6747, 0x9c4526 },
  .lining = 0x2b6747,
  .n_petals = 5,
  .petal = "puff/petal",
  .wing = "puff/wing",
};

TABLES_DEFINE_RACE_VIEW (MallettePuffView, puff_view, MALLETTE_RED_FELT, woods);
