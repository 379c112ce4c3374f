#include "kit/mallette-view.h"
#include "ludo-scattered.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "R-4 -48 8 94 2", 0x8b5a33, MALLETTE_RACE_OUTLINE },
  { "M-26 -42H30L44 -32L30 -22H-26Z", 0xd9363a, MALLETTE_RACE_OUTLINE },
  { "M26 -18H-30L-44 -8L-30 2H26Z", 0x2f78d6, MALLETTE_RACE_OUTLINE },
  { "M-22 6H30L44 16L30 26H-22Z", 0xf5c429, MALLETTE_RACE_OUTLINE },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = { 0xdccdea, emblem, .common_meadows = TRUE };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoScatteredView, ludo_scattered_view, style, 0x5e4486);
