/* A Dutch kitchen: blue and white tiles, a mat with a side for each deal, and a vase of tulips. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "R -26 -28 34 50 4", 0xffffff, MALLETTE_INK, 2 },
  { "R -8 -22 34 50 4", MALLETTE_TINT, MALLETTE_INK, 2 },
  { "O 0 0 43 M -30 30 L 30 -30", 0, MALLETTE_CRIMSON, 10 },
  { NULL },
};

static const MalletteShape delft[] = {
  { "R -50 -50 100 100 0", 0, 0x6f86a4, 2.5, 0.7 },
  { "O -50 -50 17 O 50 -50 17 O -50 50 17 O 50 50 17", 0, 0x2b56a0, 3, 0.6 },
  { "O -50 -50 8 O 50 -50 8 O -50 50 8 O 50 50 8 O 0 0 4", 0x2b56a0, 0, 0, 0.65 },
  { "M 0 -6 C -10 -14 -6 -24 0 -30 C 6 -24 10 -14 0 -6 M 0 6 C -10 14 -6 24 0 30 C 6 24 10 14 0 6 "
    "M -6 0 C -14 -10 -24 -6 -30 0 C -24 6 -14 10 -6 0 M 6 0 C 14 -10 24 -6 30 0 C 24 6 14 10 6 0",
    0x2b56a0, 0, 0, 0.5 },
  { "M 9 9 L 19 19 M -9 9 L -19 19 M 9 -9 L 19 -19 M -9 -9 L -19 -19", 0, 0x2b56a0, 2, 0.5 },
  { NULL },
};

static const MalletteShape braid[] = {
  { "M -44 0 L 0 -24 L 44 0 L 0 24 Z", 0x2b56a0 },
  { NULL },
};

static const MalletteShape tulip[] = {
  { "M 0 -20 V 50", 0, 0x3f7d34, 3.5 },
  { "M 0 44 C 2 20 10 4 22 -4 C 22 18 14 34 0 44 Z", 0x5a9c44, 0x2f5a20, 1 },
  { "M -9 -40 L 0 -52 L 9 -40 V -24 H -9 Z", MALLETTE_TINT_DARK },
  { "M 0 -14 C 16 -14 19 -32 14 -48 C 2 -42 -6 -28 0 -14 Z", MALLETTE_TINT, MALLETTE_TINT_DARK, 1 },
  { "M 0 -14 C -16 -14 -19 -32 -14 -48 C 0 -42 10 -24 0 -14 Z", MALLETTE_TINT, MALLETTE_TINT_DARK,
    1 },
  { "M -11 -39 Q -12 -26 -6 -20", 0, TRICKS_WHITE, 1.6, 0.55 },
  { NULL },
};

static const MalletteShape vase[] = {
  { "M -22 -44 H 22 C 12 -30 14 -24 24 -16 C 46 2 36 32 18 40 L 22 47 H -22 L -18 40 C -36 32 -46 "
    "2 -24 -16 C -14 -24 -12 -30 -22 -44 Z",
    0xf6f8fb, 0x23447f, 2 },
  { "M 22 -17 C 46 2 36 32 18 40 H 8 C 28 28 34 2 22 -17 Z", 0x6f86a4, 0, 0, 0.3 },
  { "M -16 -33 H 16 M -23 -16 Q 0 -9 23 -16 M -23 35 Q 0 42 23 35", 0, 0x2b56a0, 4 },
  { "M -7 32 L -4 10 H 4 L 7 32 Z", 0x2b56a0 },
  { "M -14 -3 L 14 23 M 14 -3 L -14 23", 0, 0x2b56a0, 4.5 },
  { "M -28 -2 Q -33 10 -28 22", 0, TRICKS_WHITE, 3 },
  { NULL },
};

static const TricksObject objects[] = {
  { tulip, { 44, 398 }, 104, -0.42, MALLETTE_GOLD },
  { tulip, { 90, 398 }, 104, 0.42, 0xe8709a },
  { tulip, { 66, 384 }, 112, 0, 0xd8343c },
  { vase, { 66, 460 }, 92 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0xc3d2e2,
  .weave = delft,
  .pitch = 66,
  .felt = 0x254c8c,
  .hem = 0xf6f8fb,
  .outline = "M -33 -50 H 33 L 51 -27 V 27 L 33 50 H -33 L -51 27 V -27 Z",
  .trimming = braid,
  .trimming_size = 15,
  .trimming_pitch = 16,
  .panel = 0x172c52,
  .emblem = emblem,
  .objects = objects,
};
