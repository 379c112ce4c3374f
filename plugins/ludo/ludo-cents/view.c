#include "kit/mallette-view.h"
#include "ludo-cents.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape purse[] = {
  { "M-12 -26C-56 6 -44 44 -6 44C32 44 44 6 2 -26L14 -46Q-4 -38 -24 -46Z", 0xd9b27a, LINE, 2.5 },
  { "M-15 -26H5", 0, MALLETTE_TINT, 7 },
  { "O-5 12 16 E32 40 16 7 E32 33 16 7 E32 26 16 7", 0xffd23f, 0x8a5d08 },
  { "M1 6C-14 -2 -14 26 1 18", 0, 0x8a5d08, 3 },
  { NULL },
};

static const MalletteShape bank[] = {
  { "E0 40 50 5", MALLETTE_RACE_SHADOW },
  { "M-40 40V-28H-22C-18 -50 18 -50 22 -28H40V40Z", 0xd9a55c, LINE, 1.6 },
  { "M-40 -18H40M-40 -9H40M-40 22H40M-40 31H40", 0, 0x8a5a28, 1, 0.6 },
  { "R-10 14 20 26 1", 0x4a2c1a, LINE, 1.6 },
  { "R-33 14 15 15 1 R18 14 15 15 1", 0xbfe6f8, LINE, 1.6 },
  { "R-10 21 9 13 1 R1 21 9 13 1 M-48 10L-42 -4H42L48 10Z", MALLETTE_TINT, LINE, 1.6 },
  { "M-30 9L-27 -3M-10 9L-9 -3M10 9L9 -3M30 9L27 -3", 0, 0xffffff, 5, 0.85 },
  { "M-45 11V40M45 11V40", 0, 0x6a4026, 3 },
  { NULL },
};

static const MalletteShape cactus[] = {
  { "M0 44V-38M0 16H-16Q-24 16 -24 6V-10M0 2H16Q24 2 24 -8V-24", 0, 0x1f5c28, 17 },
  { "M0 44V-38M0 16H-16Q-24 16 -24 6V-10M0 2H16Q24 2 24 -8V-24", 0, 0x4cae58, 12 },
  { "M-2 42V-38M-25 4V-10M23 -10V-24", 0, 0x9ae08a, 2.5 },
  { NULL },
};

static const MalletteShape pile[] = {
  { "M-46 16V28C-46 48 46 48 46 28V16Z E0 16 46 15", 0xffcd38, 0x8a5d08, 2.5 },
  { "M-44 0V12C-44 32 48 32 48 12V0Z E2 0 46 15", 0xffcd38, 0x8a5d08, 2.5 },
  { "M-48 -16V-4C-48 16 44 16 44 -4V-16Z E-2 -16 46 15", 0xffd95a, 0x8a5d08, 2.5 },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_sun, { 24, -24 }, 30 },
  { cactus, { 39, -10 }, 36 },
  { bank, { -17, -13 }, 58, MALLETTE_TINT },
  { purse, { 22, 1 }, 22, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { pile, { -20, 34 }, 38 },
  { pile, { -20, 22 }, 38 },
  { mallette_ludo_horse, { -20, 4 }, 40, LUDO_BLUE },
  { purse, { 23, 27 }, 46, LUDO_RED },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = 0xd9a53c,
  .ground = 0x8a4a1c,
  .land = { 0xf79a4c, 0xffe9a0, 0xe8c878 },
  .sign = { -17, -28 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoCentsView, ludo_cents_view, style, 0x1c6060);
