/* Long Puff's board is stained blue, with a sun over the waves of its one long road. */

#include "kit/mallette-view.h"
#include "puff-long.h"
#include "tables/common/view/scene.h"

static const TablesWoods woods = {
  .frame = 0x4b2f20,
  .field = 0x3f6c94,
  .points = { 0xd79f3c, 0xefe2c0 },
  .lining = 0x2a4a6b,
  .n_petals = 12,
  .petal = "puff-long/petal",
  .wing = "puff-long/wing",
};

TABLES_DEFINE_RACE_VIEW (MallettePuffLongView, puff_long_view, 0x6a4a38, woods);
