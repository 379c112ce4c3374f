#include "kit/mallette-view.h"
#include "ludo-jump.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape obstacle[] = {
  { "E0 42 48 5", MALLETTE_RACE_SHADOW },
  { "R-42 -14 9 56 2 R33 -14 9 56 2 R-36 -2 72 10 4 R-36 20 72 10 4", 0xffffff, LINE },
  { "M-24 -1h14v8h-14zM10 -1h14v8h-14zM-24 21h14v8h-14zM10 21h14v8h-14z", MALLETTE_TINT },
  { "M-38 -14V-34L-20 -27L-38 -21M38 -14V-34L56 -27L38 -21", MALLETTE_TINT, LINE },
  { NULL },
};

#define LEAP "M-42 30C-36 -40 30 -44 40 24M30 16L40 26L47 13"

static const MalletteShape leap[] = {
  { LEAP, 0, LINE, 6.5 },
  { LEAP, 0, 0xffd23f, 4 },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_cloud, { 28, -38 }, -24 },
  { mallette_race_tree, { 36, -14 }, 30, 0xf7a8c8 },
  { mallette_race_windmill, { -22, -17 }, 58, MALLETTE_TINT },
  { mallette_race_flower, { -43, 6 }, 12, MALLETTE_TINT },
  { mallette_race_flower, { -3, 7 }, 11, 0xffffff },
  { obstacle, { 20, -2 }, 32, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { leap, { 0, 14 }, 96 },
  { mallette_ludo_horse, { 0, 34 }, 30, LUDO_YELLOW },
  { mallette_ludo_horse, { 0, -8 }, 40, LUDO_BLUE },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = 0xf2e2c4,
  .ground = 0x1f8a8c,
  .land = { 0x54c4e4, 0xfff0f4, 0xb4dc62 },
  .sign = { -22, -8 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoJumpView, ludo_jump_view, style, 0x24709a);
