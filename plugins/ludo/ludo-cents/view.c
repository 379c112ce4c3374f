#include "kit/mallette-view.h"
#include "ludo-cents.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "M-12 -26C-56 6 -44 44 -6 44C32 44 44 6 2 -26L14 -46Q-4 -38 -24 -46Z", 0xd9b27a, MALLETTE_RACE_OUTLINE, 2.5 },
  { "M-15 -26H5", 0, MALLETTE_TINT, 7 },
  { "O-5 12 16 E32 40 16 7 E32 33 16 7 E32 26 16 7", 0xffd23f, 0x8a5d08 },
  { "M1 6C-14 -2 -14 26 1 18", 0, 0x8a5d08, 3 },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = { 0xf7df94, emblem };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoCentsView, ludo_cents_view, style, 0x1c6a6a);
