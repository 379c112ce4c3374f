/* The regulars' table of an inn: scrubbed oak, green baize in a wreath of oak leaves, and a beer.
 */

#include "common/tricks/setting.h"

static const MalletteShape emblem[] = {
  { "M 2 -46 C 22 -44 44 -30 46 -6 C 34 -12 32 -2 24 -14 C 16 -8 12 -18 10 -26 Z", 0x5d9440,
    0x2f5a20, 2 },
  { "M 0 -28 C 0 -36 2 -42 6 -46", 0, MALLETTE_WALNUT, 4 },
  { "M -21 -4 C -24 22 -12 38 0 46 C 12 38 24 22 21 -4 Z", 0xd99a3d, 0x7a4a14, 2 },
  { "M -12 6 C -12 18 -9 26 -4 33", 0, 0xffffff, 3, 0.6 },
  { "M -27 0 C -28 -38 28 -38 27 0 Q 0 -7 -27 0 Z", MALLETTE_WALNUT, 0x33200f, 2 },
  { "M -17 -20 L -5 -6 M -5 -25 L 9 -6 M 8 -24 L 20 -6 M 17 -20 L 5 -6 M 5 -25 L -9 -6 M -8 -24 L "
    "-20 -6",
    0, MALLETTE_OAK, 1.4 },
  { NULL },
};

static const MalletteShape oak_sprig[] = {
  { "M -44 0 C -42 -12 -34 -20 -28 -12 C -24 -30 -10 -32 -8 -18 C 0 -36 16 -34 14 -18 C 28 -28 38 "
    "-18 32 -9 C 50 -10 50 10 32 9 C 38 18 28 28 14 18 C 16 34 0 36 -8 18 C -10 32 -24 30 -28 12 C "
    "-34 20 -42 12 -44 0 Z",
    0x6a9c3c, 0x28481a, 3 },
  { "M -48 0 H 36 M -26 0 L -16 -16 M -26 0 L -16 16 M -6 0 L 6 -18 M -6 0 L 6 18 M 12 0 L 25 -13 "
    "M 12 0 L 25 13",
    0, 0xcfe29a, 2.5, 0.8 },
  { "E -42 -20 9 13", 0xe0a244, 0x7a4a14, 2.5 },
  { "M -53 -16 Q -42 -21 -31 -16 C -31 -1 -53 -1 -53 -16 Z", MALLETTE_WALNUT, 0x33200f, 2 },
  { NULL },
};

static const MalletteShape mug[] = {
  { "E -6 34 42 14", MALLETTE_CREAM, 0xa89870, 1 },
  { "E -6 34 36 11", 0, 0x2b6a44, 1.6 },
  { "M 15 -18 C 46 -24 46 22 14 17", 0, 0x7f9694, 9.5 },
  { "M 15 -18 C 46 -24 46 22 14 17", 0, 0xdce9e6, 7.5 },
  { "M 22 -20 C 34 -20 39 -10 39 -2", 0, TRICKS_WHITE, 1.6 },
  { "M -32 -28 L -30 31 C -27 42 13 42 16 31 L 18 -28 Z", 0xdce9e6, 0x7f9694, 1.2 },
  { "M -29 -27 L -27.5 24 C -23 33 9 33 13.5 24 L 15 -27 Z", 0xe8a020 },
  { "M 5 -27 L 4 29.5 Q 11 28 13.5 24 L 15 -27 Z", 0xa85a08, 0, 0, 0.4 },
  { "R -25 -10 8 33 4 R -12 -8 10 34 5 R 3 -10 8 33 4", 0xffdc78, 0xb06c10, 0.8, 0.55 },
  { "M -23 -5 V 12 M -9 -3 V 14", 0, TRICKS_WHITE, 1.8, 0.8 },
  { "M -24 33 C -16 37 2 37 10 33", 0, TRICKS_WHITE, 1.4, 0.9 },
  { "M -33 -22 C -42 -26 -38 -39 -29 -38 C -28 -48 -14 -50 -9 -44 C -2 -52 11 -48 11 -41 C 24 -42 "
    "27 -26 18 -22 C 14 -17 8 -19 6 -20 C 2 -15 -8 -16 -11 -20 C -14 -18 -17 -18 -18 -16 C -17 -4 "
    "-27 -4 -26 -16 C -27 -20 -30 -20 -33 -22 Z",
    0xfffaea, 0xcdbb8c, 1 },
  { "M -24 -33 Q -18 -28 -12 -33 M -4 -36 Q 2 -31 8 -34 M 4 -26 Q 9 -23 14 -27", 0, 0xe0cf9f, 1.2 },
  { NULL },
};

#define KNOT                                                                                       \
  "M -24 28 C -8 12 8 0 10 -10 C 12 -26 -8 -34 -24 -28 C -52 -16 -46 32 0 34 C 46 32 52 -16 24 "   \
  "-28 C 8 -34 -12 -26 -10 -10 C -8 0 8 12 24 28"

static const MalletteShape pretzel[] = {
  { KNOT, 0, 0x4a2208, 15 },
  { KNOT, 0, 0xa4561a, 12 },
  { KNOT, 0, 0xd98a3a, 4, 0.7 },
  { "M -17 33 Q 0 38 17 33", 0, 0xf4d9a0, 4 },
  { "O -34 -16 1.8 O -38 4 1.6 O -20 -28 1.6 O 22 -29 1.8 O 37 -10 1.6 O 36 12 1.8 O -28 20 1.6 O "
    "1 4 1.6 O 8 -18 1.4",
    TRICKS_WHITE },
  { NULL },
};

static const TricksObject objects[] = {
  { mug, { 72, 394 }, 132 },
  { pretzel, { 70, 478 }, 72, -0.3 },
  { NULL },
};

const TricksSetting game_setting = {
  .ground = 0xb07c46,
  .is_wood = TRUE,
  .felt = 0x226844,
  .hem = 0x3f2a16,
  .outline = "M 0 -50 C 42 -50 50 -30 50 0 C 50 30 42 50 0 50 C -42 50 -50 30 -50 0 C -50 -30 -42 "
             "-50 0 -50 Z",
  .trimming = oak_sprig,
  .trimming_size = 38,
  .trimming_pitch = 35,
  .panel = 0x2e2014,
  .emblem = emblem,
  .objects = objects,
};
