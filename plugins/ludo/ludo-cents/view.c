#include "kit/mallette-view.h"
#include "ludo-cents.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/sun", { 24, -24 }, 30 },
  { "ludo-cents/cactus", { 39, -10 }, 36 },
  { "ludo-cents/bank", { -17, -13 }, 58, LUDO_OWN },
  { "ludo-cents/purse", { 22, 1 }, 22, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo-cents/pile", { -20, 34 }, 38 },
  { "ludo-cents/pile", { -20, 22 }, 38 },
  { "ludo/horse", { -20, 4 }, 40, LUDO_BLUE },
  { "ludo-cents/purse", { 23, 27 }, 46, LUDO_RED },
  { NULL },
};

static const MalletteLudoStyle style = {
  .frame = 0xd9a53c,
  .ground = 0x8a4a1c,
  .land = { 0xf79a4c, 0xffe9a0, 0xe8c878 },
  .sign = { -17, -28 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoCentsView, ludo_cents_view, style, 0x1c6060);
