#include "kit/mallette-view.h"
#include "tricks/common/tierce.h"

static const TricksLook look = {
  &game_setting,
  .has_chips = TRUE,
  .has_stock = TRUE,
  .verdict = game_verdict,
  .notice = mallette_tricks_tierce_notice,
  .draw = mallette_tricks_tierce_draw,
};

TRICKS_DEFINE_VIEW (MalletteTierceView, look, mallette_tricks_refuse);
