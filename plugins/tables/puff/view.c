/* Puff's board is a tavern's: oak, with a Gothic rose among vine leaves. */

#include "kit/mallette-view.h"
#include "puff.h"
#include "tables/common/view/scene.h"

static const MalletteShape petal[] = {
  { "M0 0L-19 -26C-34 -48 -10 -62 0 -49C10 -62 34 -48 19 -26Z", 0xa5482a, 0x4a2812, 1.5 },
  { "M0 0L-10 -14C-18 -28 -5 -35 0 -28C5 -35 18 -28 10 -14Z", 0xf0dcab, 0x4a2812, 1.2 },
  { "O0 0 8", TABLES_BRASS, 0x4a2812, 1.2 },
  { NULL },
};

static const MalletteShape wing[] = {
  { "M45 0C70 -16 88 -12 105 0S145 14 165 0S190 -6 198 0", 0, 0x5a3a1c, 3 },
  { "M72 -10C68 -30 86 -40 104 -34C102 -18 88 -8 72 -10ZM126 9C122 28 142 38 160 31C157 16 142 7 "
    "126 9Z"
    "M166 -1C162 -18 176 -28 192 -24C191 -10 180 -1 166 -1ZM92 -6C74 2 74 20 84 28C96 20 100 6 92 "
    "-6Z",
    0x3f7a4c, 0x24401f, 1.3 },
  { "O126 -12 5O136 -9 5O133 -20 5", 0xa5482a, 0x4a2812, 1 },
  { NULL },
};

static const TablesWoods woods = {
  .frame = 0x6b4226,
  .field = 0xd3a868,
  .points = { 0x2b6747, 0x9c4526 },
  .lining = 0x2b6747,
  .n_petals = 5,
  .petal = petal,
  .wing = wing,
};

TABLES_DEFINE_RACE_VIEW (MallettePuffView, puff_view, MALLETTE_RED_FELT, woods);
