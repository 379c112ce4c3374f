#pragma once

#include "common/scenery/scenery.h"
#include "horse-race.h"

/* The obstacle on @square, or else the trophy. */
const char *horse_race_illustrate (int square);
void horse_race_draw_grandstand (cairo_t *cr, MallettePoint centre, double width);
void horse_race_paint_horse (cairo_t *cr, guint look);
