/* Russian Puff's board is lacquered red, black and gold, with a flower and rowan berries. */

#include "kit/mallette-view.h"
#include "puff-russian.h"
#include "tables/common/view/scene.h"

static const MalletteShape petal[] = {
  { "M0 -12C-20 -26 -12 -46 0 -57C12 -46 20 -26 0 -12Z", 0xe8b63f, 0x2a1410, 1.5 },
  { "M0 -20C-8 -28 -5 -38 0 -44C5 -38 8 -28 0 -20Z", 0x2a1410 },
  { "O0 0 13", 0x2a1410, 0xe8b63f, 2 },
  { "O0 0 5", 0xe8b63f },
  { NULL },
};

static const MalletteShape wing[] = {
  { "M56 0C84 22 128 24 134 -2C137 -22 108 -26 108 -10C108 -2 118 -2 119 -8"
    "M122 15C150 26 176 18 198 -4",
    0, 0xe8b63f, 3.2 },
  { "M66 6C62 -14 74 -28 92 -30C92 -12 82 0 66 6ZM96 17C88 26 76 30 62 27C70 17 82 14 96 17Z"
    "M170 16C180 28 192 28 202 22C194 13 182 12 170 16Z",
    0xe8b63f, 0x2a1410, 1.2 },
  { "O154 2 6.5O167 -3 6.5O156 -12 6.5O170 -17 6.5O181 -9 5.5", 0x2a1410, 0xe8b63f, 1.4 },
  { NULL },
};

static const TablesWoods woods = {
  .frame = 0x2b1c19,
  .field = 0xa3362a,
  .points = { 0xe0ac3c, 0x3a2420 },
  .lining = 0x8c261e,
  .n_petals = 8,
  .petal = petal,
  .wing = wing,
};

TABLES_DEFINE_RACE_VIEW (MallettePuffRussianView, puff_russian_view, 0x245a4a, woods);
