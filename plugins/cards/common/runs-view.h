/* The table of the games of runs. @calls are five words marked for translation. */

#pragma once

#include "cloth.h"
#include "runs.h"

G_BEGIN_DECLS

/* Where card number @place of a row lies. Its call goes above it, within 26 units. */
MalletteRect mallette_cards_runs_get_place (MalletteScene *scene, int place);
/* For draw_board(), after the game's own mat. */
void mallette_cards_runs_draw_board (MalletteScene *scene);
void mallette_cards_runs_draw (MalletteScene *scene, const char *const *calls);

G_END_DECLS
