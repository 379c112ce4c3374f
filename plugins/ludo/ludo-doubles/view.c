#include "kit/mallette-view.h"
#include "ludo-doubles.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "ludo-doubles/night", { 0, -28 }, 100 },
  { "ludo-doubles/big-top", { 0, -13 }, 70, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo/horse", { -24, 26 }, 44, LUDO_YELLOW },
  { "ludo-doubles/dice", { 22, 22 }, 52, LUDO_BLUE },
  { NULL },
};

static const MalletteLudoStyle style = {
  .frame = 0xa82c48,
  .ground = 0x241c54,
  .land = { 0x1c1c5c, 0x8a4ca0, 0x3f8a68 },
  .sign = { 0, -22 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoDoublesView, ludo_doubles_view, style, 0x6a2860);
