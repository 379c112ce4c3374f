/* Russian Puff's board is lacquered red, black and gold, with a flower and rowan berries. */

#include "kit/mallette-view.h"
#include "puff-russian.h"
#include "tables/common/view/scene.h"

static const TablesWoods woods = {
  .frame = 0x2b1c19,
  .field = 0xa3362a,
  .points = { 0xe0ac3c, 0x3a2420 },
  .lining = 0x8c261e,
  .n_petals = 8,
  .petal = "puff-russian/petal",
  .wing = "puff-russian/wing",
};

TABLES_DEFINE_RACE_VIEW (MallettePuffRussianView, puff_russian_view, 0x245a4a, woods);
