/* The table of the games of runs. @calls are five words marked for translation. */

#pragma once

#include "cloth.h"
#include "runs.h"

G_BEGIN_DECLS

void
mallette_cards_runs_draw_board (MalletteScene *scene, guint32 colour, const char *const *calls);
void mallette_cards_runs_draw (MalletteScene *scene, const char *const *calls);

G_END_DECLS
