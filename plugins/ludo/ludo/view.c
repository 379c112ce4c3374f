#include "kit/mallette-view.h"
#include "ludo/common/board.h"
#include "plain.h"

static const MalletteLudoStyle style = { 0xf6ead0, mallette_race_tree };

MALLETTE_LUDO_DEFINE_VIEW (MalletteLudoView, ludo_view, style, MALLETTE_GREEN_FELT);
