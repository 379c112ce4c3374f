/* A hall of honours: a lozenged hanging, a shield in laurels, and a crown on its cushion. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M -36 -38 Q -16 -34 0 -46 Q 16 -34 36 -38 V 2 C 36 26 16 38 0 47 C -16 38 -36 26 -36 2 Z",
    MALLETTE_TINT, 0xb9862a, 4 },
  { NULL },
};

static const MalletteShape lozenges[] = {
  { "M 0 -50 L 50 0 L 0 50 L -50 0 Z", TRICKS_BLACK, 0, 0, 0.2 },
  { "M 0 -50 L 50 0 L 0 50 L -50 0 Z", 0, MALLETTE_GOLD, 1.4, 0.3 },
  { "M 0 -20 C 8 -10 5 -2 0 4 C -5 -2 -8 -10 0 -20 M 2 4 C 6 -10 20 -6 15 3 C 12 -1 7 0 2 6 M -2 4 "
    "C -6 -10 -20 -6 -15 3 C -12 -1 -7 0 -2 6 M -7 5 H 7 V 8 H -7 Z M 0 8 L 4 14 L 0 19 L -4 14 Z",
    MALLETTE_GOLD, 0, 0, 0.4 },
  { NULL },
};

static const MalletteShape laurel[] = {
  { "M -40 0 C -26 -32 10 -44 44 -36 C 28 -8 -6 4 -40 0 Z M -40 0 C -26 32 10 44 44 36 C 28 8 -6 "
    "-4 -40 0 Z",
    MALLETTE_GOLD, TRICKS_DARK_BRASS, 3.5 },
  { "M -34 -3 L 22 -28 M -34 3 L 22 28", 0, TRICKS_DARK_BRASS, 2, 0.6 },
  { NULL },
};

static const MalletteShape crown[] = {
  { "M -46 16 Q 0 6 46 16 Q 42 28 48 41 Q 0 52 -48 41 Q -42 28 -46 16 Z", 0xa82434, 0x5c0e18, 1.2 },
  { "M -47 36 Q 0 47 47 36", 0, MALLETTE_GOLD, 1.6 },
  { "M -46 40 L -52 51 H -41 Z M 46 40 L 52 51 H 41 Z", MALLETTE_GOLD, TRICKS_DARK_BRASS, 0.8 },
  { "E 0 26 34 8", TRICKS_BLACK, 0, 0, 0.3 },
  { "M -28 14 C -44 -30 44 -30 28 14 Z", 0x8c1c2c },
  { "M 0 -46 V -30 M -5 -40 H 5", 0, MALLETTE_GOLD, 3 },
  { "M -29 18 L -39 -16 L -24 -1 L -19 -23 L -8 -3 L 0 -29 L 8 -3 L 19 -23 L 24 -1 L 39 -16 L 29 "
    "18 Z",
    MALLETTE_GOLD, TRICKS_DARK_BRASS, 1.2 },
  { "O -39 -18 3.5 O -19 -25 3.5 O 0 -30 4 O 19 -25 3.5 O 39 -18 3.5", 0xfffaf0, 0x9a8a70, 0.8 },
  { "M -31 16 Q 0 22 31 16 Q 35 21 31 26 Q 0 33 -31 26 Q -35 21 -31 16 Z", 0xfffaf0, 0x9a8a70,
    0.8 },
  { "M -23 20.5 v 3 M -12 22 v 3 M 0 23 v 3 M 12 22 v 3 M 23 20.5 v 3", 0, MALLETTE_INK, 1.8 },
  { "M 0 1 L 5 8 L 0 15 L -5 8 Z", MALLETTE_CRIMSON, TRICKS_DARK_BRASS, 0.8 },
  { "O -17 9 3.4 O 17 9 3.4", 0x2b7cc0, TRICKS_DARK_BRASS, 0.8 },
  { NULL },
};

static const TricksObject objects[] = {
  { crown, { 68, 440 }, 114 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x14484e,
  .weave = lozenges,
  .pitch = 70,
  .felt = 0x1f8486,
  .hem = 0x8a5f14,
  .outline = "M 0 -50 Q 22 -40 50 -46 V -4 C 50 28 22 44 0 54 C -22 44 -50 28 -50 -4 V -46 Q -22 "
             "-40 0 -50 Z",
  .trimming = laurel,
  .trimming_size = 26,
  .trimming_pitch = 17,
  .panel = 0x0d2a2e,
  .motto = "11",
  .emblem = emblem,
  .objects = objects,
};
