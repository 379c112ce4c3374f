/* The countryside that is printed on the children's boards. */

#pragma once

#include "kit/mallette-kit.h"

#define MALLETTE_RACE_OUTLINE 0x4a3423

extern const MalletteShape mallette_race_barn[];
extern const MalletteShape mallette_race_bird[];      /* tinted */
extern const MalletteShape mallette_race_butterfly[]; /* tinted */
extern const MalletteShape mallette_race_cloud[];
extern const MalletteShape mallette_race_fence[];
extern const MalletteShape mallette_race_flower[]; /* tinted */
extern const MalletteShape mallette_race_pond[];
extern const MalletteShape mallette_race_sun[];
extern const MalletteShape mallette_race_tree[];
extern const MalletteShape mallette_race_trophy[];

/* Grass with tufts and daisies. */
void mallette_race_draw_lawn (cairo_t *cr, MalletteRect rect, double scale, guint32 colour);
