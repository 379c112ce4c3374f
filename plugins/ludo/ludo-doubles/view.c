#include "kit/mallette-view.h"
#include "ludo-doubles.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape dice[] = {
  { "M-48 -26L-6 -40L8 2L-34 16Z", 0xffffff, LINE, 3 },
  { "O-35 -20 4.5 O-20 -12 4.5 O-5 -4 4.5", MALLETTE_INK },
  { "R-4 -4 48 48 8", MALLETTE_TINT, LINE, 3 },
  { "O8 8 4.8 O20 20 4.8 O32 32 4.8", 0xffffff, LINE, 1 },
  { NULL },
};

static const MalletteShape big_top[] = {
  { "E0 36 52 5", MALLETTE_RACE_SHADOW },
  { "M-40 0L-45 36H45L40 0Z", 0xfff6e6, LINE, 1.4 },
  { "M-40 0L-45 36H-33L-29 0ZM-18 0L-21 36H-9L-7 0ZM7 0L9 36H21L18 0ZM29 0L33 36H45L40 0Z", MALLETTE_TINT },
  { "M0 6Q-4 26 -15 36H15Q4 26 0 6Z", 0xffc94a, LINE, 1.4 },
  { "M0 -36V-49L13 -45L0 -41", 0xffd23f, LINE, 1.2 },
  { "M0 -37Q-18 -12 -48 -2q8 10 16 0q8 10 16 0q8 10 16 0q8 10 16 0q8 10 16 0q8 10 16 0Q18 -12 0 -37Z", 0xfff6e6, LINE, 1.4 },
  { "M0 -37Q-18 -12 -48 -2q8 10 16 0Q-12 -14 0 -37ZM0 -37Q-6 -14 -16 -2q8 10 16 0Z"
    "M0 -37Q6 -14 16 -2q8 10 16 0Q12 -14 0 -37Z", MALLETTE_TINT },
  { NULL },
};

static const MalletteShape night[] = {
  { "O-44 -6 1 O-32 -16 1.3 O-38 8 0.8 O-18 -10 0.9 O14 -16 1.2 O24 -4 0.8 O44 8 1.1 O-26 2 0.7 O8 -4 0.7", 0xfff0c0, .opacity = 1 },
  { "M38 -17C26 -17 26 1 38 1C41 1 43 0 45 -2C35 -1 32 -13 38 -17Z", 0xffe98a },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { night, { 0, -28 }, 100 },
  { big_top, { 0, -13 }, 70, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { mallette_ludo_horse, { -24, 26 }, 44, LUDO_YELLOW },
  { dice, { 22, 22 }, 52, LUDO_BLUE },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = 0xa82c48,
  .ground = 0x241c54,
  .land = { 0x1c1c5c, 0x8a4ca0, 0x3f8a68 },
  .sign = { 0, -22 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoDoublesView, ludo_doubles_view, style, 0x6a2860);
