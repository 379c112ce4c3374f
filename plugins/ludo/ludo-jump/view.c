#include "kit/mallette-view.h"
#include "ludo-jump.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/cloud", { 28, -38 }, -24 },
  { "scenery/tree", { 36, -14 }, 30, 0xf7a8c8 },
  { "scenery/windmill", { -22, -17 }, 58, LUDO_OWN },
  { "scenery/flower", { -43, 6 }, 12, LUDO_OWN },
  { "scenery/flower", { -3, 7 }, 11, 0xffffff },
  { "ludo-jump/obstacle", { 20, -2 }, 32, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo-jump/leap", { 0, 14 }, 96 },
  { "ludo/horse", { 0, 34 }, 30, LUDO_YELLOW },
  { "ludo/horse", { 0, -8 }, 40, LUDO_BLUE },
  { NULL },
};

static const MalletteLudoStyle style = {
  .frame = 0xf2e2c4,
  .ground = 0x1f8a8c,
  .land = { 0x54c4e4, 0xfff0f4, 0xb4dc62 },
  .sign = { -22, -8 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoJumpView, ludo_jump_view, style, 0x24709a);
