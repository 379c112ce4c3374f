#include "kit/mallette-view.h"
#include "ludo/common/board.h"
#include "plain.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/sun", { 36, -37 }, 20 },
  { "scenery/cloud", { -34, -39 }, 22 },
  { "scenery/fence", { -36, 0 }, 30 },
  { "scenery/fence", { 10, 0 }, 30 },
  { "scenery/fence", { 39, 0 }, 30 },
  { "scenery/tree", { 30, -10 }, 38, MALLETTE_SCENERY_LEAVES },
  { "ludo/stable", { -14, -9 }, 58, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo/horse", { -27, 22 }, 38, LUDO_BLUE },
  { "ludo/horse", { 29, 22 }, -38, LUDO_YELLOW },
  { "ludo/horse", { 0, 26 }, 48, LUDO_RED },
  { NULL },
};

static const MalletteLudoStyle style = {
  .frame = MALLETTE_OAK,
  .ground = 0x2f6b3c,
  .land = { 0x62b8f0, 0xe4f6ff, 0x8fce5e },
  .sign = { -14, -21 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoView, ludo_view, style, 0x7a5232);
