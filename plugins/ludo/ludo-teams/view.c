#include "kit/mallette-view.h"
#include "ludo-teams.h"
#include "ludo/common/board.h"

#define LINE MALLETTE_RACE_OUTLINE

/* clang-format off */
static const MalletteShape castle[] = {
  { "E0 34 52 5", MALLETTE_RACE_SHADOW },
  { "M-28 34V-14H-21V-8H-14V-14H-4V-8H4V-14H14V-8H21V-14H28V34Z", 0xd8d2c6, LINE, 1.4 },
  { "R-46 -14 21 48 1 R25 -14 21 48 1", 0xe8e2d6, LINE, 1.4 },
  { "M-35.5 -36V-48M35.5 -36V-48", 0, LINE, 1.2 },
  { "M-50 -13L-35.5 -38L-21 -13ZM21 -13L35.5 -38L50 -13ZM-35.5 -48L-24 -44.5L-35.5 -41ZM35.5 -48L47 -44.5L35.5 -41Z",
    MALLETTE_TINT, LINE, 1.4 },
  { "M-10 34V22C-10 9 10 9 10 22V34ZM-39 6V-1C-39 -6 -32 -6 -32 -1V6ZM32 6V-1C32 -6 39 -6 39 -1V6Z", 0x4a3428, LINE, 1.2 },
  { "M-5 14V34M0 13V34M5 14V34M-10 22H10M-10 28H10", 0, 0xc9b48a, 0.9 },
  { "M-46 16H-38M-33 24H-25M25 14H33M38 25H46M-24 12H-16M15 22H23M-23 26H-15", 0, 0x948a7c, 1.2 },
  { NULL },
};

static const MalletteRaceThing scenery[] = {
  { mallette_race_cloud, { 0, -39 }, 22 },
  { mallette_race_fir, { -44, -3 }, 26, 0x7cd08a },
  { mallette_race_fir, { 44, -3 }, 26, 0x7cd08a },
  { castle, { 0, -13 }, 72, MALLETTE_TINT },
  { NULL },
};

static const MalletteRaceThing poster[] = {
  { mallette_ludo_horse, { -20, 15 }, 42, LUDO_RED },
  { mallette_ludo_horse, { 20, 15 }, -42, LUDO_YELLOW },
  { mallette_ludo_wall, { -30, 36 }, 30 },
  { mallette_ludo_wall, { 0, 36 }, 30 },
  { mallette_ludo_wall, { 30, 36 }, 30 },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = {
  .frame = 0x7c7a80,
  .ground = 0x45444e,
  .land = { 0x6a9ee0, 0xffe6c8, 0x6fb458 },
  .sign = { 0, -13 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoTeamsView, ludo_teams_view, style, 0x7c2a30);
