#pragma once

#include "common/tracks/scenery.h"
#include "horse-race.h"

/* The obstacle on @square, or else the trophy. */
const MalletteShape *horse_race_illustrate (int square);
void horse_race_draw_grandstand (cairo_t *cr, MallettePoint centre, double width);
void horse_race_paint_horse (cairo_t *cr, guint look);
