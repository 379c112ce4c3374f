#include "kit/mallette-view.h"
#include "tricks/common/tierce.h"

static const MalletteShape emblem[] = {
  { "M 0 0 V -44 C 34 -44 55 -7 38 22 Z", MALLETTE_CRIMSON, MALLETTE_CREAM, 4 },
  { "M 0 0 L 38 22 C 21 51 -21 51 -38 22 Z", 0xe0a92e, MALLETTE_CREAM, 4 },
  { "M 0 0 L -38 22 C -55 -7 -34 -44 0 -44 Z", MALLETTE_TINT, MALLETTE_CREAM, 4 },
  { "O 0 0 21", MALLETTE_INK, MALLETTE_CREAM, 3 },
  { NULL },
};

static const TricksLook look = { 0x23694a,
                                 emblem,
                                 "3",
                                 .has_chips = TRUE,
                                 .has_stock = TRUE,
                                 .verdict = game_verdict,
                                 .notice = mallette_tricks_tierce_notice,
                                 .draw = mallette_tricks_tierce_draw };

TRICKS_DEFINE_VIEW (MalletteTierceView, look, mallette_tricks_refuse);
