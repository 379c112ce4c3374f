/* What a hint asks for, click by click. */

#pragma once

#include "mallette-stage.h"

MALLETTE_BEGIN_EXPORTS

/* Shows @move as a hint, and leaves its switches (the dice to keep) for the person to set. */
void mallette_stage_teach (MalletteStage *self, MalletteMove move);
/* Whether @target is a switch that is not as the hint wants it. */
gboolean mallette_stage_wants_switch (MalletteStage *self, const MalletteTarget *target);
/* What to click on next to follow the hint, or NULL. */
const MalletteSpot *mallette_stage_find_next_click (MalletteStage *self);

MALLETTE_END_EXPORTS
