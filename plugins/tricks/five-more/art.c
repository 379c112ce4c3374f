/* A country kitchen: a checked cloth, a mat with five sides, and five apples in a basket. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 0 -46 L 45 -13 L 28 40 H -28 L -45 -13 Z", MALLETTE_TINT, MALLETTE_TINT_DARK, 3 },
  { NULL },
};

static const MalletteShape gingham[] = {
  { "R -50 -50 50 100 0", 0xb8322c, 0, 0, 0.45 },
  { "R -50 -50 100 50 0", 0xb8322c, 0, 0, 0.45 },
  { NULL },
};

static const MalletteShape cross_stitch[] = {
  { "M -22 -22 L 22 22 M 22 -22 L -22 22", 0, 0xb8322c, 15 },
  { NULL },
};

static const MalletteShape apple[] = {
  { "M 0 -24 C 22 -40 46 -24 42 6 C 39 32 18 46 0 39 C -18 46 -39 32 -42 6 C -46 -24 -22 -40 0 -24 "
    "Z",
    MALLETTE_TINT, MALLETTE_TINT_DARK, 3 },
  { "M 30 -20 C 46 4 30 40 4 38 C 26 26 34 2 30 -20 Z", TRICKS_BLACK, 0, 0, 0.16 },
  { "M -29 0 Q -29 -17 -16 -20", 0, TRICKS_WHITE, 6, 0.6 },
  { "M 0 -20 Q -2 -36 4 -46", 0, MALLETTE_WALNUT, 5 },
  { "M 3 -36 C 10 -52 26 -52 36 -46 C 28 -32 14 -30 3 -36 Z", 0x4c8c34, 0x28481a, 2 },
  { NULL },
};

static const MalletteShape basket[] = {
  { "M -46 -10 H 46 L 36 28 Q 0 38 -36 28 Z", 0xc8924c, 0x6b4018, 1.4 },
  { "M -43 1 Q 0 8 43 1 M -41 10 Q 0 18 41 10 M -38 19 Q 0 28 38 19", 0, 0x7c4c1c, 1.2 },
  { "M -34 -6 L -27 29 M -20 -5 L -16 31 M -7 -4 L -5 32 M 7 -4 L 5 32 M 20 -5 L 16 31 M 34 -6 L "
    "27 29",
    0, 0xf0c880, 2.6, 0.8 },
  { "M -46 -11 Q 0 -2 46 -11", 0, 0x6b4018, 8.5 },
  { "M -46 -11 Q 0 -2 46 -11", 0, 0xdcaa60, 6 },
  { "M -38 -12 l -3 5 M -27 -10 l -3 5 M -16 -9 l -3 5 M -4 -9 l -3 5 M 8 -9 l -3 5 M 20 -10 l -3 "
    "5 M 31 -11 l -3 5 M 42 -13 l -3 5",
    0, 0x7c4c1c, 1 },
  { NULL },
};

static const TricksObject objects[] = {
  { apple, { 50, 400 }, 52, -0.2, 0x9cc43c },
  { apple, { 90, 400 }, 52, 0.25, 0xf0b830 },
  { apple, { 34, 432 }, 52, -0.4, 0xf0b830 },
  { apple, { 106, 432 }, 52, 0.3, 0x9cc43c },
  { apple, { 70, 434 }, 54, 0, 0xd8342c },
  { basket, { 70, 458 }, 128 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0xe9dcc2,
  .weave = gingham,
  .pitch = 48,
  .felt = 0x56702a,
  .hem = 0xfbf5e4,
  .outline = "M 0 -56 L 52 -14 L 34 47 H -34 L -52 -14 Z",
  .trimming = cross_stitch,
  .trimming_size = 10,
  .trimming_pitch = 11,
  .panel = 0x2a3214,
  .motto = "+5",
  .emblem = emblem,
  .objects = objects,
};
