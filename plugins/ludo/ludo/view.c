#include "kit/mallette-view.h"
#include "ludo/common/board.h"
#include "plain.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape stable[] = {
  { "E0 34 54 6", MALLETTE_RACE_SHADOW },
  { "R-42 -10 84 44 1", 0xe6b877, LINE },
  { "M-42 1H42M-42 12H42M-42 23H42", 0, 0x9c6a30, 1, 0.6 },
  { "M-34 34V8C-34 -6 -10 -6 -10 8V34ZM10 34V8C10 -6 34 -6 34 8V34Z", 0x4a2c1a, LINE },
  { "R-34 15 24 19 0 R10 15 24 19 0", MALLETTE_TINT, LINE },
  { "M-34 15L-10 34M-10 15L-34 34M10 15L34 34M34 15L10 34", 0, 0xffffff, 1.5, 0.8 },
  { "M-52 -8L-36 -34H36L52 -8Z", MALLETTE_TINT, LINE },
  { "M-20 -8V-26L0 -46L20 -26V-8Z", 0xfff6e6, LINE },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_sun, { 36, -37 }, 20 },
  { mallette_race_cloud, { -34, -39 }, 22 },
  { mallette_race_fence, { -36, 0 }, 30 },
  { mallette_race_fence, { 10, 0 }, 30 },
  { mallette_race_fence, { 39, 0 }, 30 },
  { mallette_race_tree, { 30, -10 }, 38, MALLETTE_RACE_LEAVES },
  { stable, { -14, -9 }, 58, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { mallette_ludo_horse, { -27, 22 }, 38, LUDO_BLUE },
  { mallette_ludo_horse, { 29, 22 }, -38, LUDO_YELLOW },
  { mallette_ludo_horse, { 0, 26 }, 48, LUDO_RED },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = MALLETTE_OAK,
  .ground = 0x2f6b3c,
  .land = { 0x62b8f0, 0xe4f6ff, 0x8fce5e },
  .sign = { -14, -21 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoView, ludo_view, style, 0x7a5232);
