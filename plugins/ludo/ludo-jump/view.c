#include "kit/mallette-view.h"
#include "ludo-jump.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "R-42 -10 9 54 2 R33 -10 9 54 2 R-36 2 72 10 4 R-36 22 72 10 4", 0xffffff, MALLETTE_RACE_OUTLINE },
  { "M-24 3h14v8h-14zM10 3h14v8h-14zM-24 23h14v8h-14zM10 23h14v8h-14z", MALLETTE_TINT },
  { "M-40 -22Q0 -72 36 -26M38 -42L38 -23L20 -25", 0, MALLETTE_RACE_OUTLINE, 10 },
  { "M-40 -22Q0 -72 36 -26M38 -42L38 -23L20 -25", 0, 0xffd23f, 6 },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = { 0xbfe3f2, emblem };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoJumpView, ludo_jump_view, style, 0x24709a);
