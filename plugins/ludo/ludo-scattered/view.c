#include "kit/mallette-view.h"
#include "ludo-scattered.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/tree", { -38, -18 }, 38, 0xd9602c }, { "scenery/tree", { 36, -20 }, 40, 0xe8a22c },
  { "scenery/tree", { 10, -24 }, 32, 0xb8442c },  { "scenery/cottage", { -12, -7 }, 46, 0x7a5a8c },
  { "scenery/haystack", { 28, 2 }, 24 },          { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo/horse", { -32, 12 }, -32, LUDO_GREEN }, { "ludo/horse", { 32, 12 }, 32, LUDO_YELLOW },
  { "ludo-scattered/signpost", { 0, 10 }, 52 },   { "ludo/horse", { -20, 33 }, -34, LUDO_BLUE },
  { "ludo/horse", { 20, 33 }, 34, LUDO_RED },     { NULL },
};

static const MalletteLudoStyle style = {
  .frame = MALLETTE_CHERRY,
  .ground = 0x5a3424,
  .land = { 0x9a78cc, 0xffcf9c, 0xc8b04c },
  .scenery = scenery,
  .poster = poster,
  .common_meadows = TRUE,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoScatteredView, ludo_scattered_view, style, 0x54407c);
