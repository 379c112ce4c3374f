#pragma once

#include "draughts/common/view/joinery.h"

void wolf_draw_pasture (MalletteScene *scene, const DraughtsLayout *layout);
