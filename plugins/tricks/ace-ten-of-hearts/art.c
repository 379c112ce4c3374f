/* A masked ball: red damask, a heart edged with lace, and a letter from an unknown ally. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 0 42 C -20 22 -44 6 -44 -16 C -44 -42 -10 -46 0 -22 C 10 -46 44 -42 44 -16 C 44 6 20 22 0 "
    "42 Z",
    MALLETTE_CRIMSON, 0x7c1218, 2 },
  { "M -34 -18 C -34 -28 -26 -33 -18 -31", 0, 0xffffff, 3, 0.5 },
  { NULL },
};

static const MalletteShape damask[] = {
  { "M 0 -50 C 4 -22 46 -26 50 0 C 46 26 4 22 0 50 C -4 22 -46 26 -50 0 C -46 -26 -4 -22 0 -50 Z",
    0, MALLETTE_GOLD, 1.6, 0.3 },
  { "M 0 15 C -7 7 -15 2 -15 -5 C -15 -14 -4 -15 0 -7 C 4 -15 15 -14 15 -5 C 15 2 7 7 0 15 Z",
    0xff8a8a, 0, 0, 0.28 },
  { "O -50 -50 5 O 50 -50 5 O -50 50 5 O 50 50 5", MALLETTE_GOLD, 0, 0, 0.3 },
  { NULL },
};

static const MalletteShape lace[] = {
  { "M -50 16 V -4 C -50 -66 50 -66 50 -4 V 16 Z", 0xfff6ec, 0xc9a99a, 3 },
  { "E 0 -27 7 11 E -24 -14 7 8 E 24 -14 7 8 O 0 2 6", 0x8c2434 },
  { NULL },
};

static const MalletteShape letter[] = {
  { "R -48 -32 96 64 3", 0xfdf3df, 0xb59a70, 1.2 },
  { "M -47 31 L -10 -2 M 47 31 L 10 -2", 0, 0xcdb58c, 1.2 },
  { "M -47 -31 L 0 9 L 47 -31 Z", 0xf6e6c6, 0xb59a70, 1.2 },
  { "O 0 8 13", MALLETTE_CRIMSON, 0x7c1218, 1.5 },
  { "M 0 16 C -4 12 -8 9 -8 5 C -8 0 -2 0 0 4 C 2 0 8 0 8 5 C 8 9 4 12 0 16 Z", 0xf08a86 },
  { NULL },
};

static const MalletteShape mask[] = {
  { "M 20 -8 C 2 -26 4 -44 14 -54 C 26 -42 28 -24 20 -8 Z", 0xf3e9dc, 0xb8a48a, 1 },
  { "M 24 -6 C 30 -26 42 -36 54 -38 C 52 -22 42 -10 24 -6 Z", 0xf3e9dc, 0xb8a48a, 1 },
  { "M 22 -6 C 16 -30 26 -48 40 -54 C 44 -36 38 -18 22 -6 Z", 0xe0485a, 0x8c1c2c, 1 },
  { "M 22 -6 Q 28 -30 38 -48 M 20 -10 Q 13 -28 14 -46", 0, 0x8c6a5a, 0.8 },
  { "M -44 2 C -54 16 -38 24 -48 40 M 44 2 C 52 18 38 24 46 38", 0, 0xf08a96, 2.5 },
  { "M 0 -4 C -14 -16 -34 -8 -48 -16 C -48 8 -38 24 -20 24 C -9 24 -6 14 0 14 C 6 14 9 24 20 24 C "
    "38 24 48 8 48 -16 C 34 -8 14 -16 0 -4 Z",
    MALLETTE_GOLD, TRICKS_DARK_BRASS, 1.4 },
  { "M 0 0 C -14 -11 -32 -4 -44 -10 C -43 8 -35 20 -20 20 C -11 20 -7 10 0 10 C 7 10 11 20 20 20 C "
    "35 20 43 8 44 -10 C 32 -4 14 -11 0 0 Z",
    0x2b2030 },
  { "M -34 1 C -26 -2 -14 0 -10 8 C -18 14 -30 12 -34 1 Z M 34 1 C 26 -2 14 0 10 8 C 18 14 30 12 "
    "34 1 Z",
    0xf6e6c6, MALLETTE_GOLD, 1.8 },
  { "O 23 -9 4.5", MALLETTE_CRIMSON, MALLETTE_GOLD, 1.5 },
  { NULL },
};

static const TricksObject objects[] = {
  { letter, { 66, 462 }, 112, 0.16 },
  { mask, { 70, 398 }, 122, -0.2 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x6a1826,
  .weave = damask,
  .pitch = 62,
  .felt = 0xb22f42,
  .hem = 0xfff6ec,
  .outline = "M 0 -36 C 9 -58 52 -56 50 -14 C 48 16 18 32 0 54 C -18 32 -48 16 -50 -14 C -52 -56 "
             "-9 -58 0 -36 Z",
  .trimming = lace,
  .trimming_size = 22,
  .trimming_pitch = 21,
  .panel = 0x35101a,
  .emblem = emblem,
  .objects = objects,
};
