#include "kit/mallette-view.h"
#include "ludo-teams.h"
#include "ludo/common/board.h"

static const MalletteSceneryThing scenery[] = {
  { "scenery/cloud", { 0, -39 }, 22 },
  { "scenery/fir", { -44, -3 }, 26, 0x7cd08a },
  { "scenery/fir", { 44, -3 }, 26, 0x7cd08a },
  { "ludo-teams/castle", { 0, -13 }, 72, LUDO_OWN },
  { NULL },
};

static const MalletteSceneryThing poster[] = {
  { "ludo/horse", { -20, 15 }, 42, LUDO_RED },
  { "ludo/horse", { 20, 15 }, -42, LUDO_YELLOW },
  { "ludo/wall", { -30, 36 }, 30 },
  { "ludo/wall", { 0, 36 }, 30 },
  { "ludo/wall", { 30, 36 }, 30 },
  { NULL },
};

static const MalletteLudoStyle style = {
  .frame = 0x7c7a80,
  .ground = 0x45444e,
  .land = { 0x6a9ee0, 0xffe6c8, 0x6fb458 },
  .sign = { 0, -13 },
  .scenery = scenery,
  .poster = poster,
};

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoTeamsView, ludo_teams_view, style, 0x7c2a30);
