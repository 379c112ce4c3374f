/* A casino: golden fans, a mat cut like a great chip, a cocktail and plaques for high stakes. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 0 -48 L 36 -10 H 16 V 12 H -16 V -10 H -36 Z", MALLETTE_CRIMSON, 0x7c1218, 2 },
  { "E 0 36 27 9", 0xe0a92e, 0x8a5f14, 2 },
  { "E 0 28 27 9", 0xe0a92e, 0x8a5f14, 2 },
  { "E 0 20 27 9", MALLETTE_GOLD, 0x8a5f14, 2 },
  { NULL },
};

static const MalletteShape fans[] = {
  { "M -50 0 C -50 -66 50 -66 50 0 M -50 0 C -22 0 0 22 0 50 C 0 22 22 0 50 0", 0, MALLETTE_GOLD, 2,
    0.36 },
  { "M 0 46 V -44 M 0 46 Q -6 0 -22 -38 M 0 46 Q 6 0 22 -38 M 0 46 Q -12 8 -40 -20 M 0 46 Q 12 8 "
    "40 -20",
    0, MALLETTE_GOLD, 1, 0.22 },
  { NULL },
};

static const MalletteShape inlay[] = {
  { "M -50 -26 Q 0 -31 50 -26 L 48 26 Q 0 22 -48 26 Z", 0xc22f5c },
  { "M -25 -28 H 25 L 24 24 H -24 Z", MALLETTE_CREAM },
  { NULL },
};

static const MalletteShape plaques[] = {
  { "M -46 8 L 14 -10 L 46 8 V 18 L -14 38 L -46 18 Z", 0x1c5c8c, 0x0c2c48, 1.5 },
  { "M -46 8 L 14 -10 L 46 8 L -14 28 Z", 0x3c8cc8, 0x0c2c48, 1.5 },
  { "M -42 -6 L 12 -28 L 46 -10 V 0 L -8 24 L -42 4 Z", 0xa8241c, 0x540c08, 1.5 },
  { "M -42 -6 L 12 -28 L 46 -10 L -8 14 Z", 0xe0483c, 0x540c08, 1.5 },
  { "M -28 -6 L 11 -22 L 32 -10 L -7 7 Z", MALLETTE_CREAM, MALLETTE_GOLD, 2 },
  { "M -10 -7 L 3 -14 L 14 -8 L 1 -1 Z", 0xe0483c },
  { NULL },
};

static const MalletteShape cocktail[] = {
  { "E 0 44 22 5.5", 0xe6f0f6, 0xf6fbff, 1, 0.6 },
  { "M 0 4 V 43", 0, 0xe6f0f6, 3.2 },
  { "M -38 -34 L 0 7 L 38 -34 Z", 0xe6f0f6, 0xf6fbff, 1.2, 0.4 },
  { "M -29 -26 L 0 4.5 L 29 -26 Z", 0xf2803a },
  { "E 0 -26 29 4.5", 0xffb064 },
  { "M 22 -48 L -6 -12", 0, MALLETTE_CREAM, 1.6 },
  { "O -2 -16 6.5", MALLETTE_CRIMSON, 0x7c1218, 0.8 },
  { "O -4 -18 1.6", TRICKS_WHITE },
  { "E 0 -34 38 6", 0, 0xf6fbff, 1.2 },
  { "M -28 -28 L -8 -6", 0, TRICKS_WHITE, 1.8, 0.7 },
  { "O -35 -37 12", 0xffe46a, 0xe0a81c, 2.5 },
  { "M -35 -46 V -28 M -44 -37 H -26 M -41 -43 L -29 -31 M -29 -43 L -41 -31", 0, 0xfff8d0, 1 },
  { NULL },
};

static const TricksObject objects[] = {
  { cocktail, { 72, 416 }, 132 },
  { plaques, { 122, 480 }, 70 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x2c1226,
  .weave = fans,
  .pitch = 58,
  .felt = 0x8c2a62,
  .hem = 0xc22f5c,
  .outline = "O 0 0 50",
  .trimming = inlay,
  .trimming_size = 44,
  .trimming_pitch = 42,
  .panel = 0x1f0b1a,
  .emblem = emblem,
  .objects = objects,
};
