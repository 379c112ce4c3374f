/* Long Puff's board is stained blue, with a sun over the waves of its one long road. */

#include "kit/mallette-view.h"
#include "puff-long.h"
#include "tables/common/view/scene.h"

static const MalletteShape petal[] = {
  { "M-6 -24L0 -56L6 -24Z", 0xe9b64a, 0x1c3148, 1.2 },
  { "M3 -25L11 -42L11 -22Z", 0xf3e6c4, 0x1c3148, 1 },
  { "O0 0 25", 0xe9b64a, 0x1c3148, 1.4 },
  { "O0 0 17", 0, 0xa9741f, 2 },
  { NULL },
};

static const MalletteShape wing[] = {
  { "M62 16C74 14 76 -16 96 -14C108 -12 106 2 97 0C96 10 102 15 108 16C120 14 122 -16 142 -14"
    "C154 -12 152 2 143 0C142 10 148 15 154 16C166 14 168 -16 188 -14C200 -12 198 2 189 0"
    "C188 10 194 15 200 16Z",
    0xcfe0e6, 0x1c3148, 1.3, 0.85 },
  { "M62 22H200", 0, 0xe9b64a, 2.5, 0.8 },
  { NULL },
};

static const TablesWoods woods = {
  .frame = 0x4b2f20,
  .field = 0x3f6c94,
  .points = { 0xd79f3c, 0xefe2c0 },
  .lining = 0x2a4a6b,
  .n_petals = 12,
  .petal = petal,
  .wing = wing,
};

TABLES_DEFINE_RACE_VIEW (MallettePuffLongView, puff_long_view, 0x6a4a38, woods);
