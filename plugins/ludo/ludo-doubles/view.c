#include "kit/mallette-view.h"
#include "ludo-doubles.h"
#include "ludo/common/board.h"

/* clang-format off */
static const MalletteShape emblem[] = {
  { "M-48 -26L-6 -40L8 2L-34 16Z", 0xffffff, MALLETTE_RACE_OUTLINE, 3 },
  { "O-35 -20 4.5 O-20 -12 4.5 O-5 -4 4.5", MALLETTE_INK },
  { "R-4 -4 48 48 8", MALLETTE_TINT, MALLETTE_RACE_OUTLINE, 3 },
  { "O8 8 4.8 O20 20 4.8 O32 32 4.8", 0xffffff, MALLETTE_RACE_OUTLINE, 1 },
  { NULL },
};
/* clang-format on */

static const MalletteLudoStyle style = { 0xf7cfd0, emblem };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoDoublesView, ludo_doubles_view, style, 0x8c3350);
