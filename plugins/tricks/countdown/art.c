/* A clockmaker's bench under the stars: a great dial, loose wheels and an hourglass. */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M -22 -36 C -22 -12 -4 -8 -4 0 C -4 8 -22 12 -22 36 H 22 C 22 12 4 8 4 0 C 4 -8 22 -12 22 -36 "
    "Z",
    0xdcecf4, MALLETTE_TINT, 2.5 },
  { "M -15 -20 H 15 C 10 -11 2 -7 1 0 V 18 C 8 22 16 26 19 35 H -19 C -16 26 -8 22 -1 18 V 0 C -2 "
    "-7 -10 -11 -15 -20 Z",
    0xe0a92e },
  { "R -29 -44 58 9 3 R -29 35 58 9 3", MALLETTE_CHERRY, MALLETTE_WALNUT, 1.5 },
  { NULL },
};

static const MalletteShape stars[] = {
  { "M -20 -30 l 1.4 4.6 l 4.6 1.4 l -4.6 1.4 l -1.4 4.6 l -1.4 -4.6 l -4.6 -1.4 l 4.6 -1.4 Z M 28 "
    "20 l 1 3 l 3 1 l -3 1 l -1 3 l -1 -3 l -3 -1 l 3 -1 Z",
    MALLETTE_GOLD, 0, 0, 0.75 },
  { "O 12 -40 0.8 O 38 -16 1 O 4 -4 0.7 O -40 6 1 O -16 26 0.8 O 6 42 1 O -42 -42 0.6 O 44 44 0.6 "
    "O -34 40 0.6",
    TRICKS_WHITE, 0, 0, 0.7 },
  { "M -20 -24 L 4 -4 L 38 -16 M 4 -4 L 28 24", 0, TRICKS_WHITE, 0.4, 0.16 },
  { NULL },
};

static const MalletteShape minutes[] = {
  { "M -40 12 V 26 M -20 12 V 26 M 20 12 V 26 M 40 12 V 26", 0, MALLETTE_CREAM, 2, 0.8 },
  { "M -5 10 H 5 L 0 38 Z", MALLETTE_GOLD },
  { "M -17 -4 L -11 -20 H 11 L 17 -4 Z M -50 -4 V -20 H -39 L -33 -4 Z M 50 -4 V -20 H 39 L 33 -4 "
    "Z",
    TRICKS_BRASS },
  { NULL },
};

static const MalletteShape wheel[] = {
  { "M 37 0 L 48 4 L 46 13 L 35 12 L 30 22 L 37 31 L 30 37 L 21 30 L 11 35 L 11 47 L 2 48 L -1 37 "
    "L -11 35 L -18 44 L -26 40 L -22 29 L -30 22 L -41 25 L -45 17 L -35 11 L -37 0 L -48 -4 L "
    "-46 -13 L -35 -12 L -30 -22 L -37 -31 L -30 -37 L -21 -30 L -11 -35 L -11 -47 L -2 -48 L 1 "
    "-37 L 11 -35 L 18 -44 L 26 -40 L 22 -29 L 30 -22 L 41 -25 L 45 -17 L 35 -11 Z",
    MALLETTE_TINT, MALLETTE_TINT_DARK, 2 },
  { "O 0 0 27", 0x141c36, MALLETTE_TINT_DARK, 2 },
  { "M -26 0 H 26 M 0 -26 V 26", 0, MALLETTE_TINT, 8 },
  { "O 0 0 9", MALLETTE_TINT_LIGHT, MALLETTE_TINT_DARK, 2 },
  { NULL },
};

static const MalletteShape hourglass[] = {
  { "M -19 -40 C -24 -14 -3 -8 -3 0 C -3 8 -24 14 -19 40 H 19 C 24 14 3 8 3 0 C 3 -8 24 -14 19 -40 "
    "Z",
    0xbcd8f0, 0xe8f4ff, 1.2, 0.45 },
  { "M -16 -22 Q 0 -17 16 -22 C 12 -12 2 -7 0.8 0 V 22 C 8 25 16 30 18.5 39 H -18.5 C -16 30 -8 25 "
    "-0.8 22 V 0 C -2 -7 -12 -12 -16 -22 Z",
    0xf0bc48 },
  { "M -15 -35 Q -16 -24 -11 -17 M -13 17 Q -17 23 -16 30", 0, TRICKS_WHITE, 1.8, 0.8 },
  { "R -28 -40 4 80 2 R 24 -40 4 80 2", TRICKS_BRASS, TRICKS_DARK_BRASS, 0.8 },
  { "E -26 0 4 5 E 26 0 4 5 E -26 -33 3.4 2.6 E 26 -33 3.4 2.6 E -26 33 3.4 2.6 E 26 33 3.4 2.6",
    MALLETTE_GOLD, TRICKS_DARK_BRASS, 0.8 },
  { "R -33 -48 66 9 3.5 R -33 39 66 9 3.5", MALLETTE_CHERRY, 0x3a1c0c, 1 },
  { "M -29 -45.5 H 20 M -29 41.5 H 20", 0, TRICKS_WHITE, 1, 0.35 },
  { NULL },
};

static const TricksObject objects[] = {
  { wheel, { 118, 470 }, 66, 0.1, TRICKS_BRASS },
  { wheel, { 166, 492 }, 42, 0.3, 0xb8c0cc },
  { hourglass, { 62, 424 }, 152 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0x182244,
  .weave = stars,
  .pitch = 130,
  .felt = 0x35507e,
  .hem = TRICKS_BRASS,
  .outline = "O 0 0 50",
  .trimming = minutes,
  .trimming_size = 56,
  .trimming_pitch = 56,
  .panel = 0x10162c,
  .emblem = emblem,
  .objects = objects,
};
