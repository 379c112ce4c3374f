#include "kit/mallette-view.h"
#include "ludo-scattered.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape signpost[] = {
  { "R-4 -48 8 94 2", 0x8b5a33, LINE },
  { "M-26 -42H30L44 -32L30 -22H-26Z", 0xd9363a, LINE },
  { "M26 -18H-30L-44 -8L-30 2H26Z", 0x2f78d6, LINE },
  { "M-22 6H30L44 16L30 26H-22Z", 0xf5c429, LINE },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_tree, { -38, -18 }, 38, 0xd9602c },
  { mallette_race_tree, { 36, -20 }, 40, 0xe8a22c },
  { mallette_race_tree, { 10, -24 }, 32, 0xb8442c },
  { mallette_race_cottage, { -12, -7 }, 46, 0x7a5a8c },
  { mallette_race_haystack, { 28, 2 }, 24 },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { mallette_ludo_horse, { -32, 12 }, -32, LUDO_GREEN },
  { mallette_ludo_horse, { 32, 12 }, 32, LUDO_YELLOW },
  { signpost, { 0, 10 }, 52 },
  { mallette_ludo_horse, { -20, 33 }, -34, LUDO_BLUE },
  { mallette_ludo_horse, { 20, 33 }, 34, LUDO_RED },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = MALLETTE_CHERRY,
  .ground = 0x5a3424,
  .land = { 0x9a78cc, 0xffcf9c, 0xc8b04c },
  .scenery = scenery,
  .poster = poster,
  .common_meadows = TRUE,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoScatteredView, ludo_scattered_view, style, 0x54407c);
