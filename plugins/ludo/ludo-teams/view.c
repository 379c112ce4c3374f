#include "kit/mallette-view.h"
#include "ludo-teams.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "R-46 -6 92 48 3", 0xc8643c, MALLETTE_RACE_OUTLINE },
  { "M-45 10H45M-45 26H45M-18 -5V10M18 -5V10M0 10V26M-32 10V26M32 10V26M-18 26V41M18 26V41", 0, 0xf6e3c4 },
  { "M0 -6V-54", 0, MALLETTE_RACE_OUTLINE, 3.5 },
  { "M2 -54H40L30 -41L40 -28H2ZM-2 -54H-40L-30 -41L-40 -28H-2Z", MALLETTE_TINT, MALLETTE_RACE_OUTLINE },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = { 0xe9c9b4, emblem };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoTeamsView, ludo_teams_view, style, 0x8a4630);
